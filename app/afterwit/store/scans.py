"""Finds the nearest vectors: exactly in a small corpus, through the HNSW index in a large one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pgvector import HalfVector
from psycopg.rows import tuple_row

from afterwit.model.search import Source, Space
from afterwit.store.database import Params, Transaction, load_queries
from afterwit.store.postings import Corpus

_QUERIES = load_queries(__file__)
SQL = {name: query.replace("{vector}", _QUERIES["vector"]) for name, query in _QUERIES.items()}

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


def tuples(tx: Transaction, query: str, params: Params) -> list[Any]:
    """Rows as tuples, sent in binary: a search reads hundreds of them."""
    return tx.connection.cursor(row_factory=tuple_row, binary=True).execute(query.encode(), params).fetchall()


@dataclass(frozen=True)
class Nearest:
    cosines: dict[int, float] = field(default_factory=dict)  # by entry id, of its best window; nearest first
    vectors: dict[int, NDArray[np.float16]] = field(default_factory=dict)  # where asked for
    exhausted: bool = True  # a higher limit would find no more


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

    def nearest(
        self, tx: Transaction, among: Sequence[Corpus], limit: int, *, with_vectors: bool = False
    ) -> Nearest:
        """The entries of the `limit` nearest windows."""
        params = {**self._params, "limit": limit, "with_vectors": with_vectors}
        large = [corpus for corpus in among if corpus.entries > EXACT_ROWS and not self._retired]
        rows = self._walk(tx, large, params) if large and limit <= _WIDEST_BREADTH else []
        unread = among if len(rows) < limit else [corpus for corpus in among if corpus not in large]
        if unread:
            rows += tuples(tx, SQL["exact"], {**params, **_columns(unread)})
        return _best_windows(rows, limit)

    def among(
        self,
        tx: Transaction,
        entry_ids: Sequence[int],
        limit: int | None = None,
        *,
        with_vectors: bool = False,
    ) -> Nearest:
        params = {**self._params, "ids": list(entry_ids), "limit": limit, "with_vectors": with_vectors}
        return _best_windows(tuples(tx, SQL["exact_among"], params) if entry_ids else [], limit)

    def _walk(self, tx: Transaction, among: Sequence[Corpus], params: Params) -> list[Any]:
        """Nothing where there is no index, or where reading the corpora whole is quicker."""
        settings = {"name": index_name(self._space), "breadth": str(max(params["limit"], _BREADTH))}
        graph_size = tx.value(SQL["prepare_walk"], settings)
        own = sum(corpus.entries for corpus in among)
        # A walk passes over other corpora's rows, so it costs as much more as the graph is larger.
        if graph_size is None or own < EXACT_ROWS * graph_size / own:
            return []
        query = SQL["walk"].format(space_id=self._space.id, dimensions=self._space.dimensions)
        return tuples(tx, query, {**params, **_columns(among)})


def _columns(among: Sequence[Corpus]) -> Params:
    return {
        "scope_ids": [corpus.scope_id for corpus in among],
        "sources": [str(corpus.source) for corpus in among],
    }


def _best_windows(rows: list[Any], limit: int | None) -> Nearest:
    best: dict[int, tuple[float, bytes | None]] = {}
    for entry_id, cosine, sent in sorted(rows, key=lambda row: -row[1]):
        best.setdefault(entry_id, (cosine, sent))
    kept = list(islice(best.items(), limit))
    return Nearest(
        {entry_id: cosine for entry_id, (cosine, _) in kept},
        # pgvector sends four bytes of header, then big-endian half floats.
        {entry_id: np.frombuffer(sent, ">f2", offset=4) for entry_id, (_, sent) in kept if sent},
        limit is None or len(rows) < limit,
    )
