"""Finds the nearest vectors: exactly in a small corpus, through the HNSW index in a large one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray
from pgvector import HalfVector

from afterwit.model.search import Source, Space
from afterwit.store.database import Params, Row, Transaction, load_queries
from afterwit.store.postings import Corpus

SQL = load_queries(__file__)

WIDEST_INDEXED = 4_000  # pgvector's limit
# Reading this many vectors takes as long as one unfiltered walk of the graph.
EXACT_ROWS = 3_000
_BREADTH = 100
_WIDEST_BREADTH = 1_000  # pgvector's limit
_ANY_WINDOW = 32_767


def index_name(space: Space) -> str:
    return f"vector_hnsw_{space.id}"


def corpora(
    tx: Transaction, org_id: int, scope_ids: Iterable[int], sources: Iterable[Source]
) -> list[Corpus]:
    params = {"org_id": org_id, "scope_ids": list(scope_ids), "sources": [str(source) for source in sources]}
    return [Corpus(**{**row, "source": Source(row["source"])}) for row in tx.all(SQL["corpora"], params)]


@dataclass(frozen=True)
class Nearest:
    cosines: dict[int, float]  # by entry id, of its best window; nearest first
    exhausted: bool  # a higher limit would find no more


class VectorScan:
    """One query's vector, held against the entries of one organisation."""

    def __init__(
        self,
        org_id: int,
        space: Space,
        vector: NDArray[np.float32],
        *,
        first_windows: bool = False,
        retired: bool = False,
    ) -> None:
        self._space = space
        self._retired = retired
        self._params = {
            "org_id": org_id,
            "space_id": space.id,
            "vector": HalfVector(vector),
            "retired": retired,
            "last_window": 0 if first_windows else _ANY_WINDOW,
        }

    def nearest(self, tx: Transaction, among: Sequence[Corpus], limit: int) -> Nearest:
        """The entries of the `limit` nearest windows."""
        large = [corpus for corpus in among if corpus.entries > EXACT_ROWS and not self._retired]
        rows = self._walk(tx, large, limit) if large else []
        unread = among if len(rows) < limit else [corpus for corpus in among if corpus not in large]
        if unread:
            rows += tx.all(SQL["exact"], self._over(unread, limit))
        return _best_windows(rows, limit)

    def among(self, tx: Transaction, entry_ids: Sequence[int], limit: int | None = None) -> Nearest:
        params = {**self._params, "ids": list(entry_ids), "limit": limit}
        return _best_windows(tx.all(SQL["exact_among"], params) if entry_ids else [], limit)

    def _walk(self, tx: Transaction, among: Sequence[Corpus], limit: int) -> list[Row]:
        """Nothing where there is no index, or where reading the corpora whole is quicker."""
        if limit > _WIDEST_BREADTH:
            return []
        settings = {"name": index_name(self._space), "breadth": str(max(limit, _BREADTH))}
        graph_size = tx.value(SQL["prepare_walk"], settings)
        own = sum(corpus.entries for corpus in among)
        # A walk passes over other corpora's rows, so it costs as much more as the graph is larger.
        if graph_size is None or own < EXACT_ROWS * graph_size / own:
            return []
        query = SQL["walk"].format(space_id=self._space.id, dimensions=self._space.dimensions)
        return tx.all(query, self._over(among, limit))

    def _over(self, among: Sequence[Corpus], limit: int) -> Params:
        return {
            **self._params,
            "scope_ids": [corpus.scope_id for corpus in among],
            "sources": [str(corpus.source) for corpus in among],
            "limit": limit,
        }


def _best_windows(rows: list[Row], limit: int | None) -> Nearest:
    best: dict[int, float] = {}
    for row in sorted(rows, key=lambda row: -row["cosine"]):
        best.setdefault(row["entry_id"], row["cosine"])
    return Nearest(dict(islice(best.items(), limit)), limit is None or len(rows) < limit)
