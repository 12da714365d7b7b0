"""Copies of corpora's vectors in the service's memory, where one product compares a query with them all."""

from __future__ import annotations

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike, NDArray

Ids = NDArray[np.int64]
Floats = NDArray[np.float32]

GONE = -1  # replaces the id of an entry that has been removed
# New rows are kept apart, so that a write does not copy the whole corpus.
_MOST_RECENT = 256
_ODD = np.uint64(0x9E3779B97F4A7C15)


def make_halfvec_dtype(dimensions: int) -> np.dtype[np.void]:
    """Return the NumPy layout of the bytes that pgvector's `halfvec_send` gives."""
    return np.dtype([("header", "V4"), ("values", ">f2", (dimensions,))])


def compute_digest(entry_ids: ArrayLike) -> int:
    """Return a hash of a set of entry ids. XORing in the hash of some ids adds them or takes them out.

    It is stored in `corpora`, so it must never change.
    """
    mixed = np.asarray(entry_ids, np.uint64) * _ODD
    mixed = (mixed ^ (mixed >> np.uint64(32))) * _ODD
    return int(np.bitwise_xor.reduce(mixed) >> np.uint64(1))


@dataclass(frozen=True, eq=False)
class CachedVectors:
    """One corpus's vectors, a row for each window. It never changes, so threads share it without a lock."""

    entry_ids: Ids
    windows: Ids
    main: Floats
    recent: Floats
    digest: int = 0

    @classmethod
    def make_empty(cls, dimensions: int) -> CachedVectors:
        no_ids, no_rows = np.empty(0, np.int64), np.empty((0, dimensions), np.float32)
        return cls(no_ids, no_ids, no_rows, no_rows)

    @property
    def size(self) -> int:
        """Return the bytes that the vectors take."""
        return self.main.nbytes + self.recent.nbytes

    def compute_cosines(self, vector: Floats) -> Floats:
        """Return each row's cosine with a unit vector."""
        # Not `@`: BLAS would wake its threads, which costs more than this product.
        return np.concatenate([np.vecdot(rows, vector) for rows in (self.main, self.recent)])

    def get_vector(self, row: int) -> Floats:
        count = len(self.main)
        return self.main[row] if row < count else self.recent[row - count]  # type: ignore[no-any-return]

    def add(self, entry_ids: Ids, windows: Ids, vectors: Floats) -> CachedVectors:
        """Return a copy with these rows added."""
        grown = CachedVectors(
            np.concatenate([self.entry_ids, entry_ids]),
            np.concatenate([self.windows, windows]),
            self.main,
            np.concatenate([self.recent, vectors]),
            self.digest ^ compute_digest(entry_ids[windows == 0]),
        )
        return grown if len(grown.recent) <= _MOST_RECENT else grown._compact()

    def keep_only(self, entry_ids: Ids) -> CachedVectors:
        """Return a copy in which only these entries are left."""
        kept = np.where(np.isin(self.entry_ids, entry_ids), self.entry_ids, GONE)
        reduced = replace(
            self, entry_ids=kept, digest=compute_digest(kept[(kept != GONE) & (self.windows == 0)])
        )
        return reduced if np.count_nonzero(kept == GONE) <= _MOST_RECENT else reduced._compact()

    def _compact(self) -> CachedVectors:
        """Return a copy with the recent rows merged into the main ones, and removed entries dropped."""
        live, rows = self.entry_ids != GONE, np.concatenate([self.main, self.recent])
        rows = rows if live.all() else rows[live]
        return CachedVectors(self.entry_ids[live], self.windows[live], rows, rows[:0].copy(), self.digest)


class VectorCache:
    """A least-recently-used cache of corpora's vectors, limited to `capacity` bytes."""

    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self._copies: OrderedDict[Hashable, CachedVectors] = OrderedDict()
        self._used = 0
        self._read_at = 0.0
        self._lock = threading.Lock()

    def clear_if_idle(self, seconds: float) -> bool:
        """Drop every copy if none has been read for so long, and return True if that freed any."""
        with self._lock:
            if not self._copies or time.monotonic() - self._read_at < seconds:
                return False
            self._copies.clear()
            self._used = 0
            return True

    def get(self, key: Hashable) -> CachedVectors | None:
        with self._lock:
            self._read_at = time.monotonic()
            if key in self._copies:
                self._copies.move_to_end(key)
            return self._copies.get(key)

    def put(self, key: Hashable, copy: CachedVectors) -> None:
        with self._lock:
            old = self._copies.pop(key, None)
            self._copies[key] = copy
            self._used += copy.size - (old.size if old else 0)
            while self._used > self.capacity:
                self._used -= self._copies.popitem(last=False)[1].size
