"""The last look at a session's drafts: drop what was taken back, and say each thing once."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from afterwit.extract.prose import passages
from afterwit.extract.prose.cues import Role
from afterwit.extract.turns import Turn
from afterwit.model.memory import Draft, MemoryType, Origin

SAME_THING = 0.6
NEIGHBOURS = 30
_CLAIMS = (MemoryType.CODEBASE_PATTERN, MemoryType.WORKING_SOLUTION, MemoryType.ARCHITECTURAL_DECISION)
_RETRACTING = passages.topic(
    "wrong real actual root cause problem issue bug fix error mistake user after all"
)


def review(drafts: Sequence[Draft], turns: list[Turn]) -> list[Draft]:
    return _distinct(_standing(drafts, turns))


def _standing(drafts: Sequence[Draft], turns: list[Turn]) -> list[Draft]:
    """A claim that a later "I was wrong" is about loses its confidence."""
    retractions = [
        (
            message.event.at,
            passages.topic(" ".join(s.text for s in message.sentences[max(at - 1, 0) : at + 2])),
        )
        for turn in turns
        for message in turn.messages
        for at, sentence in enumerate(message.sentences)
        if sentence.has(Role.RETRACTION) and not sentence.has(Role.GUESS | Role.QUESTION)
    ]
    kept = []
    for draft in drafts:
        if draft.origin is Origin.L1 and draft.type in _CLAIMS and draft.said_at:
            claim = passages.topic(draft.content) - _RETRACTING
            start = bisect_right(retractions, draft.said_at, key=lambda retraction: retraction[0])
            needed = 1 if len(claim) < 12 else 2 if len(claim) < 25 else 4
            if any(len(claim & about) >= needed for _, about in retractions[start : start + NEIGHBOURS]):
                draft = replace(draft, confidence=min(draft.confidence, 0.2))
        kept.append(draft)
    return kept


def _distinct(drafts: list[Draft]) -> list[Draft]:
    """Of two accounts of one thing, the surer. Rules and fixes stay: a small difference matters in them."""
    ordered = sorted(
        {draft.key: draft for draft in drafts}.values(),
        key=lambda d: d.said_at.timestamp() if d.said_at else 0,
    )
    return [
        draft
        for at, draft in enumerate(ordered)
        if _always_kept(draft)
        or not any(
            (other.confidence, near) > (draft.confidence, at)
            and passages.overlap(draft.content, other.content) >= SAME_THING
            for near, other in enumerate(
                ordered[max(at - NEIGHBOURS, 0) : at + NEIGHBOURS], max(at - NEIGHBOURS, 0)
            )
            if other.origin is not Origin.L0
        )
    ]


def _always_kept(draft: Draft) -> bool:
    return draft.origin is Origin.L0 or (draft.key or "").startswith("rule:")
