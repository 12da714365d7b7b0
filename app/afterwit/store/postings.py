"""The postings of text search, and each corpus's statistics. Writers hold the scope's lock."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from afterwit.model.search import Source
from afterwit.store.database import Transaction, load_queries
from afterwit.text.bm25 import POSTING, PostingList

SQL = load_queries(__file__)

# A full block stays under the size from which PostgreSQL compresses a row.
_BLOCK_POSTINGS = 150
_BLOCKS_FOR_A_QUERY = 1_000
_LARGEST_COUNT = 65_535


@dataclass(frozen=True)
class Corpus:
    """One source within one scope."""

    scope_id: int
    source: Source
    entries: int
    total_length: int


def add(tx: Transaction, org_id: int, scope_id: int, source: str, counts: Mapping[int, Counter[str]]) -> None:
    """Posts entries, given by id with how often each holds each term."""
    corpus = {"org_id": org_id, "scope_id": scope_id, "source": source}
    lists: dict[str, list[tuple[int, int, int]]] = defaultdict(list)
    for entry_id, held in sorted(counts.items()):
        length = min(held.total(), _LARGEST_COUNT)
        for term, frequency in held.items():
            lists[term].append((entry_id, min(frequency, _LARGEST_COUNT), length))
    pieces = [
        (term, number, postings[start : start + _BLOCK_POSTINGS])
        for term, postings in lists.items()
        for number, start in enumerate(range(0, len(postings), _BLOCK_POSTINGS))
    ]
    tx.run(
        SQL["count"], {**corpus, "entries": len(counts), "length": sum(map(Counter.total, counts.values()))}
    )
    if pieces:
        columns = {
            "terms": [term for term, _, _ in pieces],
            "pieces": [number for _, number, _ in pieces],
            "lowest": [piece[0][0] for _, _, piece in pieces],
            "highest": [piece[-1][0] for _, _, piece in pieces],
            "packed": [np.array(piece, POSTING).tobytes() for _, _, piece in pieces],
        }
        tx.run(SQL["append"], {**corpus, **columns, "block_bytes": _BLOCK_POSTINGS * POSTING.itemsize})


def remove(
    tx: Transaction, org_id: int, scope_id: int, source: str, counts: Mapping[int, Counter[str]]
) -> None:
    """Undoes `add`. A term that no entry holds any more leaves no trace."""
    corpus = {"org_id": org_id, "scope_id": scope_id, "source": source}
    length = sum(map(Counter.total, counts.values()))
    tx.run(SQL["count"], {**corpus, "entries": -len(counts), "length": -length})
    within = {"terms": list(set().union(*counts.values())), "lowest": min(counts), "highest": max(counts)}
    gone = np.array(sorted(counts))
    changed = []
    for row in tx.all(SQL["blocks_within"], {**corpus, **within}):
        block = np.frombuffer(row["packed"], POSTING)
        places = np.minimum(np.searchsorted(gone, block["entry"]), len(gone) - 1)
        kept = block[gone[places] != block["entry"]]
        if len(kept) < len(block):
            changed.append({**corpus, **row, "packed": kept.tobytes()})
    tx.run_many(SQL["rewrite_block"], [block for block in changed if block["packed"]])
    tx.run_many(SQL["delete_block"], [block for block in changed if not block["packed"]])


def read(tx: Transaction, org_id: int, corpora: Sequence[Corpus], terms: Sequence[str]) -> list[PostingList]:
    """The terms' lists. A text is long or short for its own source, whichever scope it is in."""
    entries: Counter[str] = Counter()
    lengths: Counter[str] = Counter()
    for corpus in corpora:
        entries[corpus.source] += corpus.entries
        lengths[corpus.source] += corpus.total_length
    params = {
        "org_id": org_id,
        "scope_ids": [corpus.scope_id for corpus in corpora],
        "sources": [str(corpus.source) for corpus in corpora],
        "terms": list(terms),
        "budget": _BLOCKS_FOR_A_QUERY,
    }
    rows = tx.connection.execute(SQL["read"].encode(), params, binary=True).fetchall() if terms else []
    return [
        PostingList(
            row["term"],
            row["source"],
            np.frombuffer(row["packed"], POSTING),
            max(lengths[row["source"]], 1) / entries[row["source"]],
        )
        for row in rows
    ]
