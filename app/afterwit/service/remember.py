"""`remember`: the only way that a memory is written."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from uuid import UUID, uuid4

from afterwit.errors import Conflict, Forbidden, NotFound, Unavailable
from afterwit.extract.tiers import is_topic
from afterwit.model.identity import Caller
from afterwit.model.memory import (
    Dedup,
    Draft,
    Memory,
    Origin,
    Outcome,
    Retention,
    Sighting,
    Skipped,
    Status,
    Stored,
    Superseded,
)
from afterwit.service import retirement
from afterwit.service.dedup import (
    Buried,
    Candidate,
    Corrects,
    Embedded,
    Known,
    Match,
    New,
    Overruled,
    Verdict,
    judge,
)
from afterwit.service.drafts import entry_for, prepared
from afterwit.service.eviction import evict
from afterwit.service.indexing import index_later
from afterwit.service.notes import ties
from afterwit.service.runtime import Runtime
from afterwit.store import erasure_marks, events, index, injections, jobs, memories, scopes, sightings
from afterwit.store.database import Transaction
from afterwit.text.conflicts import Relation

JUDGE_CONFLICT = "judge_conflict"


def remember(
    runtime: Runtime,
    caller: Caller,
    draft: Draft,
    *,
    replaces: UUID | None = None,
    dedup: Dedup | None = None,
) -> Outcome:
    """Store a draft unless its scope already knows it. One that contradicts a memory supersedes it."""
    draft = prepared(draft)
    strict = (dedup or runtime.settings.dedup) is Dedup.STRICT
    outcome = _write(runtime, caller, draft, replaces, strict)
    if draft.retention is Retention.SHORT:
        evict(runtime, caller)
    return outcome


def _write(runtime: Runtime, caller: Caller, draft: Draft, replaces: UUID | None, strict: bool) -> Outcome:
    embedded = embed(runtime, draft)  # slow, so before the lock
    with runtime.database.transaction() as tx:
        erasure_marks.check(tx, caller, draft)
        candidate = Candidate(uuid4(), scope_for(tx, caller, draft), draft, embedded)
        scopes.lock(tx, caller.org_id, candidate.scope_id)
        if learned := _learned_before(tx, caller, candidate):
            return Skipped(learned.memory_id, 1.0, learned.draft.content)
        if replaces:
            return _replace(tx, caller, candidate, replaces)
        verdict = judge(tx, caller, candidate, runtime.settings.dedup_threshold, strict)
        outcome = _carry_out(tx, caller, candidate, verdict)
        if draft.deliberate and not strict:
            ties.follow_statement(tx, caller, draft)
        if embedded is None and isinstance(outcome, Stored):
            retirement.settle_later(tx, caller, outcome.id, strict=strict)
        elif runtime.settings.llm and not strict:
            _ask_if_unclear(tx, caller, candidate, verdict)
        return outcome


def embed(runtime: Runtime, draft: Draft) -> Embedded | None:
    """None while the model is being fetched, or its endpoint does not answer."""
    if active := runtime.models.for_writing():
        with suppress(Unavailable):  # `status` tells of the outage
            windows = active.embedder.embed_documents([draft.content], background=not draft.deliberate)
            return Embedded(active.space, windows[0])
    return None


def scope_for(tx: Transaction, caller: Caller, draft: Draft) -> int:
    """Preferences, short-term items and what comes of a conversation are never shared."""
    shared = False
    if draft.shared is not False and draft.project:
        can_be = draft.retention is Retention.LONG and not draft.in_users_words
        shared = can_be and scopes.shares_learnings(tx, caller.org_id, draft.project)
    if draft.shared and not shared:
        raise Forbidden(
            "this memory cannot be shared: preferences never are, and learnings only in a project "
            "whose sharing an administrator has turned on; store it as private"
        )
    return scopes.ensure(tx, caller, draft.project, shared=shared)


def add_to_index(tx: Transaction, caller: Caller, candidate: Candidate, memory_id: UUID) -> None:
    entries = [entry_for(candidate.draft, candidate.scope_id, memory_id, candidate.id)]
    if candidate.embedded:
        index.add(tx, caller.org_id, entries, candidate.embedded.space, [candidate.embedded.windows])
    else:
        index_later(tx, caller, entries)


def _carry_out(tx: Transaction, caller: Caller, candidate: Candidate, verdict: Verdict) -> Outcome:
    match verdict:
        case New(nearest):
            _insert(tx, caller, candidate)
            return Stored(candidate.id, nearest.similarity if nearest else None)
        case Known(memory, match):
            if not _echoes(tx, caller, candidate.draft, memory, match):
                _add_sighting(tx, caller, candidate, memory, match)
            return Skipped(memory.id, match.similarity, match.wording.draft.content)
        case Corrects(matches):
            _insert(tx, caller, candidate)
            old_ids = supersede_all(tx, caller, candidate, matches)
            return Superseded(
                candidate.id, matches[0].similarity, old_ids[0], matches[0].wording.draft.content
            )
        case Overruled(match):
            # Straight into history, from where the user can restore it.
            _insert(tx, caller, candidate)
            retirement.supersede(tx, caller, candidate.id, match.wording.memory_id, match.wording.draft)
            return Skipped(match.wording.memory_id, match.similarity, match.wording.draft.content)
        case Buried(match):
            return Skipped(match.wording.memory_id, match.similarity, match.wording.draft.content)


def _learned_before(tx: Transaction, caller: Caller, candidate: Candidate) -> Memory | Sighting | None:
    if not candidate.draft.key:
        return None
    ids = memories.ids_by_key(tx, caller, [candidate.scope_id], [candidate.draft.key])
    return next(iter(sightings.with_memories(tx, caller, ids.values()).values()), None)


def _echoes(tx: Transaction, caller: Caller, draft: Draft, memory: Memory, match: Match) -> bool:
    """An agent that says again what it was told, or may have looked up, is no second witness."""
    if (
        draft.deliberate
        or draft.in_users_words
        or is_topic(draft)
        or draft.evidence.signature
        or not draft.session_id
    ):
        return False
    if injections.was_told(tx, caller, draft.session_id, memory.id):
        return True
    restates = draft.origin is Origin.L1 and match.relation in (Relation.SAME, Relation.UNCLEAR)
    return restates and events.used_memory(tx, caller, draft.session_id, draft.said_at)


def _insert(tx: Transaction, caller: Caller, candidate: Candidate) -> None:
    memories.insert(tx, caller, candidate.scope_id, candidate.id, candidate.draft)
    add_to_index(tx, caller, candidate, candidate.id)


def _replace(tx: Transaction, caller: Caller, candidate: Candidate, old_id: UUID) -> Superseded:
    old = retirement.locked(tx, caller, old_id)
    if old is None:
        raise NotFound(f"there is no memory {old_id} to replace; `afterwit list` shows the ids")
    if old.status is not Status.LIVE:
        raise Conflict(f"memory {old_id} is already {old.status}; `afterwit show` names what followed it")
    if old.draft.shared and old.scope_id != candidate.scope_id:
        raise Forbidden(f"memory {old_id} is shared, so only a shared learning of its project may replace it")
    _insert(tx, caller, candidate)
    (old_id,) = supersede_all(tx, caller, candidate, [Match(old, 0.0, Relation.CONTRADICTS)])
    return Superseded(candidate.id, None, old_id, old.draft.content)


def supersede_all(tx: Transaction, caller: Caller, candidate: Candidate, matches: list[Match]) -> list[UUID]:
    draft = candidate.draft
    old_ids = list(dict.fromkeys(retirement.own_memory(tx, caller, match.wording) for match in matches))
    for old_id in old_ids:
        retirement.supersede(tx, caller, old_id, candidate.id, draft)
    # The correction of a lasting memory must not be open to eviction.
    if draft.retention is Retention.SHORT and any(
        m.wording.draft.retention is Retention.LONG for m in matches
    ):
        memories.rewrite(tx, caller, candidate.id, replace(draft, retention=Retention.LONG))
    return old_ids


def _add_sighting(
    tx: Transaction, caller: Caller, candidate: Candidate, memory: Memory, match: Match
) -> None:
    sightings.insert(tx, caller, candidate.id, candidate.draft, memory, match.similarity, match.agrees)
    add_to_index(tx, caller, candidate, memory.id)
    strengthen(tx, caller, memory, candidate.draft, match.agrees)


def strengthen(tx: Transaction, caller: Caller, memory: Memory, draft: Draft, agrees: bool) -> None:
    """What a match gains from a draft that was skipped for it."""
    gained = memory.draft
    if draft.retention is Retention.LONG and gained.retention is Retention.SHORT:
        gained = replace(gained, retention=Retention.LONG)
        if agrees:  # an item has no kind of its own, and the draft says what it is
            tags = tuple(dict.fromkeys((*gained.tags, *draft.tags)))
            gained = replace(gained, type=draft.type, tags=tags, context=draft.context or gained.context)
            gained = replace(gained, metadata={**gained.metadata, **draft.metadata})
    if gained.expires_at:  # a sighting is only found while its memory is
        gained = replace(gained, expires_at=draft.expires_at and max(draft.expires_at, gained.expires_at))
    if agrees:
        memories.mark_seen(tx, caller, memory.id)
        gained = replace(gained, importance=max(gained.importance, draft.importance))
        if draft.deliberate:
            gained = replace(gained, origin=draft.origin)
    retirement.relabel(tx, caller, memory, gained)


def _ask_if_unclear(tx: Transaction, caller: Caller, candidate: Candidate, verdict: Verdict) -> None:
    match = (
        verdict.match if isinstance(verdict, Known) else verdict.nearest if isinstance(verdict, New) else None
    )
    if match and match.relation is Relation.UNCLEAR:
        jobs.enqueue(tx, caller, JUDGE_CONFLICT, str(candidate.id), {"old_id": str(match.wording.id)})
