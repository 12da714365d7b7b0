"""An entry that a search may return, with the evidence for it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple


class Record(NamedTuple):
    """How a memory has fared."""

    importance: int
    pinned: bool
    stale: bool
    times_worked: int
    times_failed: int
    last_used_at: float


@dataclass(slots=True)
class Candidate:
    entry_id: int
    item: str
    source: str
    created_at: float  # seconds since 1970
    record: Record | None = None
    cosine: float | None = None
    bm25: float = 0.0
    rarity: float = 0.0  # the IDF of the query's rare identifiers that it holds


@dataclass(slots=True)
class Ranked:
    candidate: Candidate  # the item's best wording
    score: float
    ranks: dict[str, int] = field(default_factory=dict)
