"""Gathers a query's candidates from the index, each with its raw scores. `text.ranking` orders them."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Sequence

from afterwit.model.search import Entry, Mode, Query, Source
from afterwit.store import postings, scans
from afterwit.store.database import Transaction, load_queries
from afterwit.store.postings import Corpus
from afterwit.store.scans import Nearest, VectorScan
from afterwit.text.bm25 import Matches
from afterwit.text.ranking import statements, turns
from afterwit.text.ranking.candidate import Candidate, Record, Turn
from afterwit.text.ranking.rarity import rare_holders
from afterwit.text.terms import query_terms

_QUERIES = load_queries(__file__)
SQL = {name: query.replace("{filter}", _QUERIES["filter"]) for name, query in _QUERIES.items()}

# How far down the vector list and the keyword list candidates are taken.
_STATEMENT_DEPTHS = (70, 30)
_TURN_DEPTHS = (turns.DEPTH, turns.DEPTH)
_LEADING_TURNS = 15
_MOST_TERMS = 400


def speakers(tx: Transaction, org_id: int, corpora: Iterable[Corpus]) -> list[str]:
    scope_ids = [corpus.scope_id for corpus in corpora if corpus.source is Source.TURN]
    return tx.column(SQL["speakers"], {"org_id": org_id, "scope_ids": scope_ids}) if scope_ids else []


class Search:
    """One query within one transaction."""

    def __init__(self, tx: Transaction, org_id: int, corpora: Sequence[Corpus], query: Query) -> None:
        self._tx, self._query, self._corpora = tx, query, corpora
        self._filter = {
            "types": [str(name) for name in query.types] or None,
            "tags": list(query.tags) or None,
            "since": query.since,
            "until": query.until,
            "session_id": query.session_id,
            "item_ids": None if query.item_ids is None else list(query.item_ids),
        }
        self._params = {"org_id": org_id, **self._filter}
        wanted = list(dict.fromkeys(query_terms(query.text)))
        # People put their question before what they paste, or after it.
        half = _MOST_TERMS // 2
        wanted = wanted if len(wanted) <= _MOST_TERMS else wanted[:half] + wanted[-half:]
        self._lists = postings.read(tx, org_id, corpora, wanted)
        self._idf: dict[str, float] = {}

    def statements(self, scan: VectorScan | None) -> list[Candidate]:
        """The candidates of every source but turns."""
        return self._gather([corpus for corpus in self._corpora if corpus.source is not Source.TURN], scan)

    def turns(self, scan: VectorScan | None) -> list[Candidate]:
        return self._gather([corpus for corpus in self._corpora if corpus.source is Source.TURN], scan)

    def compare_as_turns(self, candidates: Sequence[Candidate], scan: VectorScan) -> None:
        """Gives statements a cosine with the vector that turns were found by, where that is another."""
        by_id = {each.entry_id: each for each in candidates if each.cosine is not None}
        near = scan.nearest_of(self._tx, list(by_id), statements.POOL).cosines
        for entry_id, candidate in by_id.items():
            candidate.cosine_among_turns = near.get(entry_id, 0.0)

    def entries(self, candidates: Sequence[Candidate]) -> dict[int, tuple[Entry, dict[str, float]]]:
        """Each in full, with the IDF of the query's terms that it holds; one just erased is left out."""
        params = {**self._params, "ids": scans.array(each.entry_id for each in candidates)}
        found = {}
        for row in self._tx.all(SQL["entries"], params) if candidates else []:
            entry_id, held = row.pop("id"), set(row.pop("terms").split())
            entry = Entry(**{**row, "source": Source(row["source"]), "tags": tuple(row["tags"])})
            found[entry_id] = entry, {term: idf for term, idf in self._idf.items() if term in held}
        return found

    def _gather(self, corpora: Sequence[Corpus], scan: VectorScan | None) -> list[Candidate]:
        if not corpora:
            return []
        size = sum(corpus.entries for corpus in self._corpora)
        matches = Matches(self._lists, size, {corpus.source for corpus in corpora})
        self._idf = matches.idf
        hybrid, spoken = self._query.mode is Mode.HYBRID, corpora[0].source is Source.TURN
        rare = rare_holders(self._query.text, matches) if hybrid else {}
        found, near = self._deep_enough(corpora, scan, matches, rare)
        if hybrid and spoken:
            leaders = [*list(near.cosines)[:_LEADING_TURNS], *self._best_of(found, matches)]
            found |= self._describe(self._around(found, leaders), spoken)
        for (entry_id, candidate), score in zip(found.items(), matches.scores(list(found)), strict=True):
            candidate.cosine = near.cosines.get(entry_id)
            candidate.bm25 = score
            candidate.rarity = rare.get(entry_id, 0.0)
        if scan:
            pool = [found[key] for key in near.cosines if key in found] if hybrid and not spoken else []
            scan.compare(
                self._tx, pool[: statements.POOL], [each for each in found.values() if each.cosine is None]
            )
        return list(found.values())

    def _deep_enough(
        self, corpora: Sequence[Corpus], scan: VectorScan | None, matches: Matches, rare: Iterable[int]
    ) -> tuple[dict[int, Candidate], Nearest]:
        """Reads on down both lists until each holds `k` items: a filter or one long note can fill the top."""
        mode, spoken = self._query.mode, corpora[0].source is Source.TURN
        passing = self._few_passing(corpora)
        depths = _TURN_DEPTHS if spoken and mode is Mode.HYBRID else _STATEMENT_DEPTHS
        depth, keyword_depth = (max(least, self._query.k) for least in depths)
        while True:
            if scan is None:
                near = Nearest({}, exhausted=True)
            elif passing is None:
                near = scan.nearest(self._tx, corpora, depth)
            else:
                near = scan.nearest_of(self._tx, passing, depth)
            worded = [] if mode is Mode.VECTOR else matches.best(keyword_depth, passing)
            found = self._describe({*near.cosines, *worded, *rare}, spoken)
            if all(
                exhausted or len({found[key].item for key in ids if key in found}) >= self._query.k
                for ids, exhausted in ((near.cosines, near.exhausted), (worded, len(worded) < keyword_depth))
            ):
                return found, near
            depth, keyword_depth = depth * 8, keyword_depth * 8

    def _few_passing(self, corpora: Sequence[Corpus]) -> list[int] | None:
        """The entries that pass the query's filter, if it has one and they are few enough to read whole."""
        if all(value is None for value in self._filter.values()):
            return None
        within = {
            "scope_ids": list({corpus.scope_id for corpus in corpora}),
            "sources": list({str(corpus.source) for corpus in corpora}),
            "limit": scans.EXACT_ROWS + 1,
        }
        rows = scans.tuples(self._tx, SQL["passing"], {**self._params, **within})
        return [entry_id for (entry_id,) in rows] if len(rows) <= scans.EXACT_ROWS else None

    def _describe(self, entry_ids: Iterable[int], spoken: bool) -> dict[int, Candidate]:
        """Those that pass the filter."""
        if not (ids := sorted(entry_ids)):
            return {}
        params = {**self._params, "ids": scans.array(ids)}
        rows = scans.tuples(self._tx, SQL["turns" if spoken else "statements"], params)
        if spoken:
            return {row[0]: Candidate(row[0], row[1], row[2], turn=Turn._make(row[3:])) for row in rows}
        return {
            row[0]: Candidate(row[0], row[1], row[2], row[3], row[4] and Record._make(row[4:]))
            for row in rows
        }

    def _best_of(self, found: dict[int, Candidate], matches: Matches) -> list[int]:
        scored = zip(matches.scores(list(found)), found, strict=True)
        return [entry_id for score, entry_id in heapq.nlargest(_LEADING_TURNS, scored) if score]

    def _around(self, found: dict[int, Candidate], leaders: Iterable[int]) -> list[int]:
        """The turns next to the leaders that are not candidates yet."""
        places = {
            key: (turn.scope_id, turn.session_id, turn.position)
            for key, candidate in found.items()
            if (turn := candidate.turn) and turn.session_id is not None and turn.position is not None
        }
        wanted = {
            (scope_id, session_id, position + step)
            for scope_id, session_id, position in (places[key] for key in leaders if key in places)
            for step in range(-turns.REACH, turns.REACH + 1)
        } - set(places.values())
        if not wanted:
            return []
        columns = zip(
            ("scope_ids", "sessions", "positions"), map(list, zip(*wanted, strict=True)), strict=True
        )
        return self._tx.column(SQL["turns_at"], {**self._params, **dict(columns)})
