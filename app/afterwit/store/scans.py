"""Finds the nearest vectors: exactly in a small corpus, through the HNSW index in a large one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pgvector import HalfVector
from psycopg.rows import tuple_row

from afterwit.model.search import Source, Space
from afterwit.store.database import Params, Transaction, load_queries
from afterwit.store.postings import Corpus
from afterwit.text.ranking.candidate import Candidate

SQL = load_queries(__file__)

WIDEST_INDEXED = 4_000  # pgvector's limit
# Reading this many vectors takes as long as one unfiltered walk of the graph.
EXACT_ROWS = 3_000
_BREADTH = 100
_BREADTH_FOR_A_ROW = 3  # hybrid ranking leans on the whole list, not only on its head
_WIDEST_BREADTH = 1_000  # pgvector's limit
_ANY_WINDOW = 32_767


def index_name(space: Space) -> str:
    return f"vector_hnsw_{space.id}"


def corpora(
    tx: Transaction, org_id: int, scope_ids: Iterable[int], sources: Iterable[Source]
) -> list[Corpus]:
    params = {"org_id": org_id, "scope_ids": array(scope_ids), "sources": array(sources)}
    return [Corpus(**{**row, "source": Source(row["source"])}) for row in tx.all(SQL["corpora"], params)]


def array(values: Iterable[int | Source]) -> str:
    """The literal of an array whose elements need no quotes; psycopg takes ten times as long over a list."""
    return "{" + ",".join(map(str, values)) + "}"


def tuples(tx: Transaction, query: str, params: Params) -> list[Any]:
    """Rows as tuples, sent in binary: a search reads hundreds of them."""
    return tx.connection.cursor(row_factory=tuple_row, binary=True).execute(query.encode(), params).fetchall()


class Nearest(NamedTuple):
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
        params = {**self._params, "limit": limit}
        breadth = min(max(limit * _BREADTH_FOR_A_ROW, _BREADTH), _WIDEST_BREADTH)
        graph_size = tx.value(SQL["prepare"], {"name": index_name(self._space), "breadth": str(breadth)})
        large = [corpus for corpus in among if corpus.entries > EXACT_ROWS and not self._retired]
        own = sum(corpus.entries for corpus in large)
        rows = []
        # A walk passes over other corpora's rows, so it costs as much more as the graph is larger.
        if large and graph_size is not None and own > EXACT_ROWS * graph_size / own and limit <= breadth:
            walk = SQL["walk"].format(space_id=self._space.id, dimensions=self._space.dimensions)
            rows = tuples(tx, walk, {**params, **_columns(large)})
        unread = among if len(rows) < limit else [corpus for corpus in among if corpus not in large]
        if unread:
            rows += tuples(tx, SQL["exact"], {**params, **_columns(unread)})
        return _best_windows(rows, limit)

    def nearest_of(self, tx: Transaction, entry_ids: Sequence[int], limit: int) -> Nearest:
        params = {**self._params, "ids": array(entry_ids), "limit": limit}
        return _best_windows(tuples(tx, SQL["exact_among"], params) if entry_ids else [], limit)

    def compare(self, tx: Transaction, pool: Sequence[Candidate], others: Sequence[Candidate]) -> None:
        """Fills in the candidates' cosines, and the vectors of those in the pool."""
        candidates = {candidate.entry_id: candidate for candidate in (*pool, *others)}
        params = {**self._params, "ids": array(candidates), "pool": len(pool)}
        for entry_id, window, cosine, sent in tuples(tx, SQL["compare"], params) if candidates else []:
            candidate = candidates[entry_id]
            candidate.cosine = cosine if candidate.cosine is None else max(cosine, candidate.cosine)
            if window == 0:
                candidate.opening_cosine = cosine
                # pgvector sends four bytes of header, then big-endian half floats.
                candidate.vector = np.frombuffer(sent, ">f2", offset=4) if sent else None


def _columns(among: Sequence[Corpus]) -> Params:
    return {
        "scope_ids": array(corpus.scope_id for corpus in among),
        "sources": array(corpus.source for corpus in among),
    }


def _best_windows(rows: list[Any], limit: int) -> Nearest:
    best: dict[int, float] = {}
    for entry_id, cosine in sorted(rows, key=lambda row: -row[1]):
        best.setdefault(entry_id, cosine)
    return Nearest(dict(islice(best.items(), limit)), len(rows) < limit)
