"""Stores entries' vectors, one for each model and window, and maintains each model's HNSW index."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from uuid import UUID

import numpy as np
from numpy.typing import NDArray
from pgvector import HalfVector

from afterwit.domain.search import EntrySource, VectorSpace
from afterwit.extract.session.passages import select_text_to_embed
from afterwit.store.database import Database, Row, Transaction, load_queries, render_array
from afterwit.store.search import corpora, neighbours, vector_sync

SQL = load_queries(__file__)

# Room for expired entries among the nearest, which the purge has not reached yet.
_SPARE_NEIGHBOURS = 10
_LEFTOVERS = ("_ccnew", "_ccold")  # the endings of the indexes that an interrupted rebuild leaves


@dataclass(frozen=True)
class Neighbour:
    item_id: UUID
    wording_id: UUID
    similarity: float


@dataclass(frozen=True)
class UnembeddedEntry:
    org_id: int
    entry_id: int
    text: str  # what to embed


def put(
    tx: Transaction,
    org_id: int,
    space: VectorSpace,
    entry_ids: Sequence[int],
    vectors: Sequence[NDArray[np.float32]],
) -> None:
    """Store a vector for each window of each entry, unless the entry has them already or was deleted."""
    windows = [
        (entry_id, number, row)
        for entry_id, matrix in zip(entry_ids, vectors, strict=True)
        for number, row in enumerate(np.atleast_2d(matrix))
    ]
    if any(len(row) != space.dimensions for _, _, row in windows):
        raise ValueError(f"{space.model} has vectors of {space.dimensions} dimensions")
    if windows:
        columns = {
            "entry_ids": [entry_id for entry_id, _, _ in windows],
            "windows": [number for _, number, _ in windows],
            "embeddings": [HalfVector(row) for _, _, row in windows],
        }
        tx.run(SQL["put"], {"org_id": org_id, "space_id": space.id, **columns})


def find_nearest(
    tx: Transaction,
    org_id: int,
    space: VectorSpace,
    scope_id: int,
    vector: NDArray[np.float32],
    k: int,
    *,
    retired: bool = False,
    floor: float = -1.0,
) -> list[Neighbour]:
    """Return the `k` live wordings, or retired ones, of a scope's memories that are nearest to a vector.

    Only first windows are compared, and cosines below `floor` are left out.
    """
    among = [corpora.get_for_scope(tx, org_id, scope_id, EntrySource.MEMORY)]
    cached = {} if retired else vector_sync.refresh(tx, org_id, space, among)
    scan = neighbours.VectorScan(org_id, space, vector, among, cached, first_windows=True, retired=retired)
    near = scan.find_nearest(tx, k + _SPARE_NEIGHBOURS).cosines
    cosines = {entry_id: cosine for entry_id, cosine in near.items() if cosine >= floor}
    rows = tx.tuples(SQL["unexpired"], {"org_id": org_id, "ids": render_array(cosines)}) if cosines else []
    found = [Neighbour(item_id, wording_id, cosines[entry_id]) for entry_id, item_id, wording_id in rows]
    return sorted(found, key=lambda neighbour: -neighbour.similarity)[:k]


def compute_cosines(
    tx: Transaction, org_id: int, space: VectorSpace, wording_ids: Iterable[UUID], vector: NDArray[np.float32]
) -> dict[UUID, float]:
    """Return the cosine of a vector with each wording's first window, leaving out those with no vector."""
    params = {"org_id": org_id, "space_id": space.id, "wording_ids": list(wording_ids)}
    rows = tx.all(SQL["similarities"], {**params, "vector": HalfVector(vector)})
    return {row["wording_id"]: row["similarity"] for row in rows}


def list_unembedded(
    tx: Transaction, space: VectorSpace, limit: int, after: tuple[int, int] = (0, 0)
) -> list[UnembeddedEntry]:
    """Return the next entries that have no vector in the space, in the order of organisation and id."""
    org_id, entry_id = after
    params = {"space_id": space.id, "org_id": org_id, "entry_id": entry_id, "limit": limit}
    return [_parse_unembedded(row) for row in tx.all(SQL["unembedded"], params)]


def filter_unembedded(
    tx: Transaction, org_id: int, space: VectorSpace, entry_ids: Iterable[int]
) -> list[UnembeddedEntry]:
    """Return those of the given entries that have no vector in the space."""
    params = {"space_id": space.id, "org_id": org_id, "entry_ids": list(entry_ids)}
    return [_parse_unembedded(row) for row in tx.all(SQL["unembedded_among"], params)]


def count_embedded(tx: Transaction, space: VectorSpace) -> tuple[int, int]:
    """Return how many entries have a vector in the space, and how many entries there are."""
    row = tx.one(SQL["count_embedded"], {"space_id": space.id})
    return row["embedded"], row["total"]


def ensure_index(database: Database, space: VectorSpace) -> bool:
    """Build the space's HNSW index if it is missing and possible. Return True if it existed already."""
    name = neighbours.get_index_name(space)
    with database.transaction() as tx:
        exists = bool(tx.value(SQL["has_index"], {"name": name}))
        if not exists and space.dimensions <= neighbours.WIDEST_INDEXED:
            tx.lift_time_limits()
            tx.run(SQL["prepare_build"])
            tx.run(SQL["create_index"].format(name=name, dimensions=space.dimensions, space_id=space.id))
    return exists


def rebuild_index(database: Database, space: VectorSpace) -> None:
    """Rebuild the space's HNSW index while searches and writes go on."""
    if ensure_index(database, space):
        name = neighbours.get_index_name(space)
        with database.maintenance() as tx:
            _drop_indexes(tx, name, _LEFTOVERS)
            tx.run(SQL["rebuild_index"].format(name=name))


def drop_space(database: Database, space: VectorSpace) -> None:
    """Delete a space's HNSW index and all its vectors."""
    with database.maintenance() as tx:
        _drop_indexes(tx, neighbours.get_index_name(space), ("", *_LEFTOVERS))
    with database.transaction() as tx:
        tx.lift_time_limits()
        tx.run(SQL["drop_vectors"], {"space_id": space.id})


def _drop_indexes(tx: Transaction, name: str, endings: Iterable[str]) -> None:
    for ending in endings:
        tx.run(SQL["drop_index"].format(name=name + ending))


def _parse_unembedded(row: Row) -> UnembeddedEntry:
    """Return an entry's text to embed. A turn's starts with the speaker's name, and a passage's is cut."""
    # A turn says "I"; a question about it says a name.
    text = f"{row['speaker']}: {row['text']}" if row["speaker"] else row["text"]
    if row["source"] == EntrySource.PASSAGE:
        text = select_text_to_embed(text)
    return UnembeddedEntry(row["org_id"], row["id"], text)
