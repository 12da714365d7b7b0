"""Stores, for each term, the entries that contain it. Writers must have locked the scope.

Postings are packed many to a row, so that a common term costs a few rows and not one for each text.
"""

from __future__ import annotations

import struct
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap

import numpy as np

from afterwit.ranking.bm25 import POSTING, PostingList
from afterwit.store.database import Params, Transaction, load_queries, render_array
from afterwit.store.search import corpora
from afterwit.store.search.corpora import Corpus

SQL = load_queries(__file__)

_PACKED = struct.Struct("<qHH")  # one POSTING
# A full block stays under the size from which PostgreSQL compresses a row.
_BLOCK_BYTES = 150 * _PACKED.size
_TERMS_A_STATEMENT = 20_000
# A term that comes again after its list has been written out costs a second write.
_TERMS_IN_MEMORY = 600_000
_BLOCKS_FOR_A_QUERY = 1_000
_LARGEST_COUNT = 65_535


def add(tx: Transaction, org_id: int, scope_id: int, source: str, entries: Mapping[int, str]) -> None:
    """Add entries, given as ids with space-joined terms, to the posting lists and the corpus."""
    corpus = {"org_id": org_id, "scope_id": scope_id, "source": source}
    lists: dict[str, bytearray] = defaultdict(bytearray)
    total_length = 0
    for entry_id in sorted(entries):
        entry_terms = entries[entry_id].split()
        total_length += len(entry_terms)
        length = min(len(entry_terms), _LARGEST_COUNT)
        for term, frequency in Counter(entry_terms).items():
            lists[term] += _PACKED.pack(entry_id, min(frequency, _LARGEST_COUNT), length)
        if len(lists) > _TERMS_IN_MEMORY:
            _flush(tx, corpus, lists)
    _flush(tx, corpus, lists)
    corpora.update_totals(tx, corpus, list(entries), total_length, 1)


def _flush(tx: Transaction, corpus: Params, lists: dict[str, bytearray]) -> None:
    """Append the buffered posting lists to the stored ones, and empty the buffer."""
    for terms in _batch_terms(lists):
        _append(tx, corpus, {term: lists.pop(term) for term in terms})


def _batch_terms(terms: Iterable[str]) -> list[list[str]]:
    """Return the terms sorted, in batches small enough for one SQL statement."""
    ordered = sorted(terms)
    return [
        ordered[start : start + _TERMS_A_STATEMENT] for start in range(0, len(ordered), _TERMS_A_STATEMENT)
    ]


def _append(tx: Transaction, corpus: Params, lists: Mapping[str, bytearray]) -> None:
    """Cut posting lists into blocks, and append them to the stored ones in one statement."""
    pieces = [
        (term, number, bytes(packed[start : start + _BLOCK_BYTES]))
        for term, packed in lists.items()
        for number, start in enumerate(range(0, len(packed), _BLOCK_BYTES))
    ]
    columns = {
        "terms": [term for term, _, _ in pieces],
        "pieces": [number for _, number, _ in pieces],
        "lowest": [_PACKED.unpack_from(piece)[0] for _, _, piece in pieces],
        "highest": [_PACKED.unpack_from(piece, -_PACKED.size)[0] for _, _, piece in pieces],
        "packed": [piece for _, _, piece in pieces],
    }
    tx.run(SQL["append"], {**corpus, **columns, "block_bytes": _BLOCK_BYTES})


def remove(tx: Transaction, org_id: int, scope_id: int, source: str, entries: Mapping[int, str]) -> None:
    """Take entries out of their terms' posting lists and the corpus. An emptied list leaves no trace."""
    corpus = {"org_id": org_id, "scope_id": scope_id, "source": source}
    distinct: set[str] = set()
    total_length = 0
    for entry_terms in map(str.split, entries.values()):
        distinct.update(entry_terms)
        total_length += len(entry_terms)
    corpora.update_totals(tx, corpus, list(entries), total_length, -1)
    for terms in _batch_terms(distinct):
        wanted = {**corpus, "lowest": min(entries), "highest": max(entries), "terms": terms}
        changed = {}
        for row in tx.all(SQL["blocks_within"], wanted):
            kept = (each for each in _PACKED.iter_unpack(row["packed"]) if each[0] not in entries)
            if (packed := b"".join(starmap(_PACKED.pack, kept))) != row["packed"]:
                changed[row["row_id"]] = packed
        if changed:
            tx.run(SQL["rewrite_blocks"], {"row_ids": list(changed), "packed": list(changed.values())})


def read(tx: Transaction, org_id: int, among: Sequence[Corpus], terms: Sequence[str]) -> list[PostingList]:
    """Return the terms' posting lists, leaving out the commonest if there is too much to read.

    Each has the average entry length of its source, over all the scopes searched.
    """
    entries: Counter[str] = Counter()
    lengths: Counter[str] = Counter()
    for corpus in among:
        entries[corpus.source] += corpus.entries
        lengths[corpus.source] += corpus.total_length
    params = {
        "org_id": org_id,
        "scope_ids": render_array(corpus.scope_id for corpus in among),
        "sources": render_array(corpus.source for corpus in among),
        "terms": " ".join(terms),
        "budget": _BLOCKS_FOR_A_QUERY,
    }
    return [
        PostingList(term, source, np.frombuffer(packed, POSTING), max(lengths[source], 1) / entries[source])
        for term, source, packed in (tx.tuples(SQL["read"], params) if terms else [])
    ]
