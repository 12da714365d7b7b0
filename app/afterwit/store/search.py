"""Gathers a query's candidates from the index, each with its raw scores. Ranking is `text.fusion`'s."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from psycopg.rows import tuple_row

from afterwit.model.search import Entry, Query, Source
from afterwit.store import postings, scans
from afterwit.store.database import Params, Transaction, load_queries
from afterwit.store.postings import Corpus
from afterwit.store.scans import Nearest, VectorScan
from afterwit.text.candidate import Candidate, Record
from afterwit.text.terms import identifiers, query_terms

_QUERIES = load_queries(__file__)
SQL = {name: query.replace("{filter}", _QUERIES["filter"]) for name, query in _QUERIES.items()}

_DEPTH = 100
_MOST_TERMS = 400
_RARE_HOLDERS = 5


class Search:
    """One query within one transaction."""

    def __init__(
        self, tx: Transaction, org_id: int, scope_ids: Iterable[int], query: Query, scan: VectorScan | None
    ) -> None:
        self._tx, self._org_id, self._query, self._scan = tx, org_id, query, scan
        found = scans.corpora(tx, org_id, scope_ids, query.sources or Source)
        self._corpora = [corpus for corpus in found if corpus.entries]
        self._filter = {
            "types": [str(name) for name in query.types] or None,
            "tags": list(query.tags) or None,
            "since": query.since,
            "until": query.until,
            "session_id": query.session_id,
        }
        wanted = list(dict.fromkeys(query_terms(query.text)))
        if len(wanted) > _MOST_TERMS:
            wanted = wanted[: _MOST_TERMS // 2] + wanted[-_MOST_TERMS // 2 :]
        self.matches = postings.match(tx, org_id, self._corpora, wanted)

    def candidates(self) -> list[Candidate]:
        found = self._gather(self._corpora) if self._corpora else {}
        for candidate, score in zip(found.values(), self.matches.scores(list(found)), strict=True):
            candidate.bm25 = score
        return list(found.values())

    def entries(self, candidates: Sequence[Candidate]) -> dict[int, tuple[Entry, dict[str, float]]]:
        """Each in full, with the IDF of the query's terms that it holds; one just erased is left out."""
        params = {"org_id": self._org_id, "ids": [candidate.entry_id for candidate in candidates]}
        found = {}
        for row in self._tx.all(SQL["entries"], params) if candidates else []:
            entry_id, held = row.pop("id"), set(row.pop("terms").split())
            entry = Entry(**{**row, "source": Source(row["source"]), "tags": tuple(row["tags"])})
            found[entry_id] = entry, {term: idf for term, idf in self.matches.idf.items() if term in held}
        return found

    def _gather(self, corpora: Sequence[Corpus]) -> dict[int, Candidate]:
        rare = [t for t in identifiers(self._query.text) if 0 < self.matches.holders[t] <= _RARE_HOLDERS]
        depth = max(_DEPTH, 2 * self._query.k)
        while True:
            near = self._scan.nearest(self._tx, corpora, depth) if self._scan else Nearest({}, True)
            holders = [entry for term in rare for entry in self.matches.holding(term)]
            found = self._describe({*near.cosines, *self.matches.best(depth), *holders})
            enough = len({candidate.item for candidate in found.values()}) >= self._query.k
            if enough or (near.exhausted and depth >= len(self.matches)):
                break
            depth *= 8
        cosines = near.cosines
        if self._scan:
            cosines |= self._scan.among(self._tx, [key for key in found if key not in cosines]).cosines
        for entry_id, candidate in found.items():
            candidate.cosine = cosines.get(entry_id)
        for term in rare:
            for entry_id in found.keys() & self.matches.holding(term):
                found[entry_id].rarity += self.matches.idf[term]
        return found

    def _describe(self, entry_ids: Iterable[int]) -> dict[int, Candidate]:
        rows = self._tuples("candidates", {"ids": sorted(entry_ids)})
        return {
            row[0]: Candidate(row[0], row[1], row[2], row[3], Record(*row[4:]) if row[4] else None)
            for row in rows
        }

    def _tuples(self, name: str, params: Params) -> list[Any]:
        cursor = self._tx.connection.cursor(row_factory=tuple_row, binary=True)
        return cursor.execute(
            SQL[name].encode(), {"org_id": self._org_id, **self._filter, **params}
        ).fetchall()
