"""`recall`: the only search."""

from __future__ import annotations

import dataclasses
import time
from dataclasses import dataclass
from functools import partial

from afterwit import limits
from afterwit.errors import InvalidInput, Unavailable
from afterwit.model.identity import Caller
from afterwit.model.search import Explanation, Hit, Mode, Query, Source
from afterwit.service.runtime import Runtime
from afterwit.service.spaces import ActiveModel
from afterwit.store import scans, scopes, search
from afterwit.store.database import Transaction
from afterwit.store.postings import Corpus
from afterwit.store.scans import VectorScan
from afterwit.text.cleaning import clean, storable
from afterwit.text.fusion import Ranked
from afterwit.text.ranking import modes, speakers
from afterwit.text.ranking.candidate import Candidate
from afterwit.text.ranking.standing import decay, standing


@dataclass(frozen=True)
class _Reach:
    """What a query may search."""

    projects: dict[int, str | None]  # by scope
    corpora: list[Corpus]
    speakers: list[str]


def recall(runtime: Runtime, caller: Caller, query: Query) -> list[Hit]:
    """The best `k` items that the caller may see from the project, each once, best first."""
    query = _checked(query)
    reach = runtime.database.read(partial(_reach, caller=caller, query=query))
    named, unnamed = speakers.take_out(query.text, reach.speakers)
    model = None if query.mode is Mode.TEXT else runtime.models.current()
    # Embedding is slow, so no connection is held meanwhile.
    for_statements, for_turns = _embed(model, caller, query, reach, unnamed)
    chance = model.calibration.chance if model else 0.0

    def find(tx: Transaction) -> list[Hit]:
        index = search.Search(tx, caller.org_id, reach.corpora, query)
        candidates = index.statements(for_statements)
        if for_turns and for_turns is not for_statements:
            index.compare_as_turns(candidates, for_turns)
        candidates += index.turns(for_turns)
        best = _rank(candidates, query, named, chance, runtime.settings.decay_half_life_days)[: query.k]
        entries = index.entries([ranked.candidate for ranked in best])
        hits = []
        for ranked in best:
            if found := entries.get(ranked.candidate.entry_id):
                entry, matched = found
                why = Explanation(
                    ranked.ranks, ranked.candidate.cosine, ranked.candidate.bm25 or None, matched
                )
                hits.append(Hit(entry, reach.projects[entry.scope_id], ranked.score, why))
        return hits

    return runtime.database.read(find) if reach.corpora else []


def _checked(query: Query) -> Query:
    limits.check_size("the query", query.text, limits.QUERY_BYTES)
    text = clean(query.text).strip()
    if not text:
        raise InvalidInput("the query is empty; say what to look for")
    if not 1 <= query.k <= limits.PAGE_SIZE:
        raise InvalidInput(f"k is {query.k}; ask for 1 to {limits.PAGE_SIZE:,} results")
    return dataclasses.replace(query, text=text, tags=tuple(map(storable, query.tags)))


def _reach(tx: Transaction, caller: Caller, query: Query) -> _Reach:
    projects = scopes.visible(tx, caller, query.project, all_projects=query.all_projects)
    found = scans.corpora(tx, caller.org_id, projects, query.sources or Source)
    corpora = [corpus for corpus in found if corpus.entries]
    names = search.speakers(tx, caller.org_id, corpora) if query.mode is Mode.HYBRID else []
    return _Reach(projects, corpora, names)


def _embed(
    model: ActiveModel | None, caller: Caller, query: Query, reach: _Reach, unnamed: str
) -> tuple[VectorScan | None, VectorScan | None]:
    """For statements, and for turns; None where keywords are to answer alone."""
    if model is None and query.mode is Mode.VECTOR:
        raise Unavailable("the embedding model is not ready; see `afterwit status`, or search in text mode")
    if model is None or not reach.corpora:
        return None, None
    only_turns = all(corpus.source is Source.TURN for corpus in reach.corpora)
    started, deadline = time.monotonic(), query.embedding_deadline
    made = []
    for text in dict.fromkeys([unnamed] if only_turns else [query.text, unnamed]):
        left = None if deadline is None else max(deadline - (time.monotonic() - started), 0.0)
        if (vector := model.embedder.embed_query(text, left)) is None:
            break
        made.append(VectorScan(caller.org_id, model.space, vector))
    if not made and query.mode is Mode.VECTOR:
        raise Unavailable("the embedding model did not answer; see `afterwit status`, or search in text mode")
    return (made[0], made[-1]) if made else (None, None)


def _rank(
    candidates: list[Candidate],
    query: Query,
    named: frozenset[str],
    chance: float,
    half_life_days: float | None,
) -> list[Ranked]:
    now = time.time()
    for candidate in candidates:
        candidate.standing = standing(candidate, now)
    if query.mode is Mode.HYBRID:
        ranking = modes.hybrid(candidates, query.text, named, chance)
    else:
        ranking = modes.by_cosine(candidates) if query.mode is Mode.VECTOR else modes.by_bm25(candidates)
    if half_life_days is not None:
        for ranked in ranking:
            ranked.score *= decay(ranked.candidate, now, half_life_days)
        ranking.sort(key=lambda ranked: -ranked.score)
    return ranking
