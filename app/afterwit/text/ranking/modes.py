"""The three modes' rankings, best first."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Collection, Sequence

from afterwit.text import fusion
from afterwit.text.fusion import Ranked, RankedList
from afterwit.text.ranking import statements, turns
from afterwit.text.ranking.candidate import Candidate
from afterwit.text.ranking.scales import Scores

_RARE_WEIGHT = 2.0
# A memory is said once and talked about often: this many better turns put it back by one place.
_TURNS_TO_A_PLACE = 4

_RawScore = Callable[[Candidate], float | None]


def by_cosine(candidates: Sequence[Candidate]) -> list[Ranked]:
    return _by_raw_score("vector", {each: each.cosine for each in candidates if each.cosine is not None})


def by_bm25(candidates: Sequence[Candidate]) -> list[Ranked]:
    return _by_raw_score("text", {each: each.bm25 for each in candidates if each.bm25})


def hybrid(candidates: Sequence[Candidate], query: str, named: Collection[str]) -> list[Ranked]:
    """Statements and turns are each ranked in their own way, and then placed among each other."""
    stated = [each for each in candidates if not each.turn]
    spoken = [each for each in candidates if each.turn]
    rare = {each: each.rarity for each in candidates if each.rarity}
    has_vectors = any(each.cosine is not None for each in candidates)
    fused = []
    for own, others, scores, keyword_weight, to_a_place in (
        (stated, spoken, statements.score(stated), statements.KEYWORD_WEIGHT, _TURNS_TO_A_PLACE),
        (spoken, stated, turns.score(spoken, query, named), turns.KEYWORD_WEIGHT, 1),
    ):
        by_vector = _place(scores[0], others, lambda each: each.cosine, to_a_place)
        by_keyword = _place(scores[1], others, lambda each: each.bm25 or None, to_a_place)
        lists = [RankedList("text", keyword_weight, by_keyword)]
        if has_vectors:
            lists.append(RankedList("vector", 1.0, by_vector | _awaiting_vectors(by_vector, by_keyword)))
        if rare:
            lists.append(_rare_list(own, rare, sum(each.weight for each in lists)))
        fused += fusion.fuse(lists)
    for item in fused:
        if item.candidate.cosine is None:
            item.ranks.pop("vector", None)
    return sorted(fused, key=lambda item: (-item.score, -item.candidate.standing))


def _by_raw_score(name: str, scores: Scores) -> list[Ranked]:
    ranks = fusion.rank(scores, scores.__getitem__)
    return [Ranked(candidate, scores[candidate], {name: place}) for candidate, place in ranks.items()]


def _place(
    scores: Scores, others: Sequence[Candidate], raw: _RawScore, to_a_place: int
) -> dict[Candidate, int]:
    """Ranks by score, then makes room at each place for the others whose raw score beats that place's."""
    ranks = fusion.rank(scores, lambda each: scores[each] + each.standing)
    if not others:
        return ranks
    best_of_items: dict[str, float] = {}
    for other in others:
        if (value := raw(other)) is not None:
            best_of_items[other.item] = max(value, best_of_items.get(other.item, value))
    rivals = sorted(best_of_items.values())
    levels = sorted((raw(each) or 0.0 for each in ranks), reverse=True)
    return {
        candidate: place + (len(rivals) - bisect_right(rivals, level)) // to_a_place
        for (candidate, place), level in zip(ranks.items(), levels, strict=True)
    }


def _awaiting_vectors(
    by_vector: dict[Candidate, int], by_keyword: dict[Candidate, int]
) -> dict[Candidate, int]:
    """What was stored a moment ago has no vector yet; its keywords stand in, so that it is not buried."""
    embedded = {each.item for each in by_vector}
    return {each: place + 1 for each, place in by_keyword.items() if each.item not in embedded}


def _rare_list(own: Sequence[Candidate], rare: Scores, other_weights: float) -> RankedList:
    """Equals share a rank, so that the other lists decide between them."""
    surest = max(rare.values())
    holders = fusion.rank((each for each in own if each.rarity), lambda each: each.rarity)
    ranks = {each: 1 + sum(other.rarity > each.rarity for other in holders) for each in holders}
    weight = _RARE_WEIGHT * surest * other_weights / (1 + statements.KEYWORD_WEIGHT)
    return RankedList("identifier", weight, ranks, {each: each.rarity / surest for each in holders})
