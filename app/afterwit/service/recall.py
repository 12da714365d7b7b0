"""`recall`: the only search."""

from __future__ import annotations

import dataclasses

from afterwit import limits
from afterwit.errors import InvalidInput, Unavailable
from afterwit.model.identity import Caller
from afterwit.model.search import Explanation, Hit, Mode, Query
from afterwit.service.runtime import Runtime
from afterwit.store import scopes
from afterwit.store.database import Transaction
from afterwit.store.scans import VectorScan
from afterwit.store.search import Search
from afterwit.text import fusion
from afterwit.text.cleaning import clean

_RANKERS = {Mode.HYBRID: fusion.fuse, Mode.VECTOR: fusion.by_cosine, Mode.TEXT: fusion.by_bm25}


def recall(runtime: Runtime, caller: Caller, query: Query) -> list[Hit]:
    """The best `k` items that the caller may see from the project, each once, best first."""
    query = _checked(query)
    scan = _embed(runtime, caller, query)  # slow, so before a connection is taken

    def search_index(tx: Transaction) -> list[Hit]:
        projects = scopes.visible(tx, caller, query.project, all_projects=query.all_projects)
        search = Search(tx, caller.org_id, projects, query, scan)
        best = _RANKERS[query.mode](search.candidates())[: query.k]
        entries = search.entries([ranked.candidate for ranked in best])
        hits = []
        for ranked in best:
            candidate = ranked.candidate
            if candidate.entry_id in entries:
                entry, matched = entries[candidate.entry_id]
                explanation = Explanation(ranked.ranks, candidate.cosine, candidate.bm25 or None, matched)
                hits.append(Hit(entry, projects[entry.scope_id], ranked.score, explanation))
        return hits

    return runtime.database.read(search_index)


def _checked(query: Query) -> Query:
    limits.check_size("the query", query.text, limits.QUERY_BYTES)
    text = clean(query.text).strip()
    if not text:
        raise InvalidInput("the query is empty; say what to look for")
    if not 1 <= query.k <= limits.PAGE_SIZE:
        raise InvalidInput(f"k is {query.k}; ask for 1 to {limits.PAGE_SIZE:,} results")
    return dataclasses.replace(query, text=text)


def _embed(runtime: Runtime, caller: Caller, query: Query) -> VectorScan | None:
    """None where keywords are to answer alone."""
    if query.mode is Mode.TEXT:
        return None
    model = runtime.models.current()
    vector = model.embedder.embed_query(query.text, query.embedding_deadline) if model else None
    if model is not None and vector is not None:
        return VectorScan(caller.org_id, model.space, vector)
    if query.mode is Mode.VECTOR:
        cause = "did not answer in time" if model else "is not ready yet"
        raise Unavailable(f"the embedding model {cause}; see `afterwit status`, or search in text mode")
    return None
