"""Reciprocal Rank Fusion."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from afterwit.text.candidate import Candidate, Ranked

K = 5
BEST_SCORE = 2 / 61


def rank_by(name: str, candidates: Sequence[Candidate], score: Callable[[Candidate], float]) -> list[Ranked]:
    best: dict[str, Ranked] = {}
    for candidate in sorted(candidates, key=lambda each: (-score(each), -each.created_at)):
        best.setdefault(candidate.item, Ranked(candidate, score(candidate), {name: len(best) + 1}))
    return list(best.values())


def by_cosine(candidates: Sequence[Candidate]) -> list[Ranked]:
    return rank_by("vector", [c for c in candidates if c.cosine is not None], lambda c: c.cosine or 0.0)


def by_bm25(candidates: Sequence[Candidate]) -> list[Ranked]:
    return rank_by("text", [c for c in candidates if c.bm25], lambda c: c.bm25)


def fuse(candidates: Sequence[Candidate]) -> list[Ranked]:
    rare = rank_by("identifier", [c for c in candidates if c.rarity], lambda c: c.rarity + c.bm25)
    lists = [
        (w, each)
        for w, each in ((2.0, rare), (1.0, by_cosine(candidates)), (0.5, by_bm25(candidates)))
        if each
    ]
    fused: dict[str, Ranked] = {}
    for weight, ranking in lists:
        share = weight / sum(w for w, _ in lists)
        for place, ranked in enumerate(ranking, 1):
            item = fused.setdefault(ranked.candidate.item, Ranked(ranked.candidate, 0.0))
            item.score += BEST_SCORE * share * (K + 1) / (K + place)
            item.ranks |= ranked.ranks
    return sorted(fused.values(), key=lambda item: -item.score)
