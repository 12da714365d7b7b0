"""Erases a session, a project, a user or one memory, with everything that came of it.

For a session, a project or a user, `_erase` removes the caller's:
- memories and sightings, and the notes and lines of notes that came of them;
- sessions, with their events, claims, injections, turns, passages, summaries and handoffs;
- index entries, queued jobs, cached copies and summary files, and for a user their counters.

It also blanks the stored text of any injection that quoted these, and takes a session's events out of its
forks. Accounts and colleagues' memories stay. An agent may not lift or bring back a guard this way.

Each erasure is one transaction. Tombstones turn away what a running job still writes.
"""

from __future__ import annotations

import itertools
import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from afterwit.admin import scrubbing
from afterwit.conversations import summary_files
from afterwit.domain.identity import Caller
from afterwit.domain.job_kinds import (
    FILE_PROMPTS,
    LEARN,
    LEARN_FROM_TURNS,
    LEARN_WITH_LLM,
    PURGE_CACHE,
    RECORD_PASSAGES,
    SUMMARISE,
)
from afterwit.domain.memory import Memory, Sighting
from afterwit.errors import Forbidden, NotFound
from afterwit.memories import curation, lifecycle
from afterwit.memories.note_links import remove_lines
from afterwit.notes.erasure import erase_memory_lines, erase_notes
from afterwit.notes.local_mirror import try_sync_folder
from afterwit.runtime import cache
from afterwit.runtime.runtime import Runtime
from afterwit.sessions import handoffs as handoff_service
from afterwit.sessions.handoff_text import remove_quoted_points
from afterwit.sessions.learning_queue import Depth, queue_learning
from afterwit.store import scopes
from afterwit.store.admin import erasure, forks, tombstones
from afterwit.store.admin.erasure import Extent
from afterwit.store.admin.forks import Fork
from afterwit.store.admin.tombstones import TombstoneKind
from afterwit.store.capture import events
from afterwit.store.conversations import passages
from afterwit.store.database import Transaction
from afterwit.store.injection import injections
from afterwit.store.memories import sightings, undo_steps
from afterwit.store.notes import notes, writer
from afterwit.store.runtime import jobs
from afterwit.store.search import index
from afterwit.store.sessions import handoffs

_COPYING_JOBS = (LEARN, LEARN_WITH_LLM, FILE_PROMPTS, LEARN_FROM_TURNS, RECORD_PASSAGES, SUMMARISE)


@dataclass(frozen=True)
class Erased:
    """The counts of what an erasure removed."""

    sessions: int = 0
    turns: int = 0
    memories: int = 0  # with sightings
    handoffs: int = 0


@dataclass(frozen=True)
class Erasure:
    """What an erasure removed, and what it could not."""

    erased: Erased
    stored_since: datetime | None  # a backup from after this time has some of it
    left_in: Sequence[UUID] = ()  # other memories that say it too


def erase_session(runtime: Runtime, caller: Caller, id: str, *, by_agent: bool = False) -> Erasure:
    """Erase a conversation or coding session. An unknown id gets a tombstone too: events may be coming."""
    return _erase(runtime, caller, Extent(session_id=id), by_agent)


def erase_project(runtime: Runtime, caller: Caller, project: str, *, by_agent: bool = False) -> Erasure:
    """Erase the caller's part of a project. What colleagues stored stays."""
    return _erase(runtime, caller, Extent(project=project), by_agent)


def erase_user(runtime: Runtime, caller: Caller, *, by_agent: bool = False) -> Erasure:
    """Erase all that is stored about the caller, except their account."""
    return _erase(runtime, caller, Extent(everything=True), by_agent)


def erase_memory(runtime: Runtime, caller: Caller, id_prefix: str, *, by_agent: bool = False) -> Erasure:
    """Erase a memory with its earlier wordings, the caller's repeats of it and every copy of its text."""
    found = curation.resolve_id(runtime, caller, id_prefix)
    with runtime.database.transaction() as tx:
        tx.lift_time_limits()
        repeats = _list_with_own_repeats(tx, caller, found)
        sources = scrubbing.list_sources(tx, caller, repeats)
        # Its sessions stay, so no tombstone would stop a job that has read them from copying the text again.
        for session_id, kind in itertools.product(sorted(sources), _COPYING_JOBS):
            jobs.lock_subject(tx, caller, kind, session_id)
        _lock_out_writers(tx, caller)
        wordings = _list_with_own_repeats(tx, caller, lifecycle.lock_wording(tx, caller, found.id))
        ids = [wording.id for wording in wordings]
        _refuse_agent_if_guard(tx, caller, ids, by_agent)
        stored_at = erasure.get_first_stored_at(tx, caller, ids, Extent(), ())
        tombstones.add_drafts(tx, caller, [wording.draft for wording in wordings])
        erase_memory_lines(tx, caller, ids)
        _delete_wordings(tx, caller, ids)
        rewritten = _unquote_in_handoffs(tx, caller, wordings)
        tombstones.add_events(tx, caller, sources)  # while their prompts are as a fork has them
        scrubbed = scrubbing.scrub(runtime, tx, caller, wordings, sources)
        tombstones.add_events(tx, caller, scrubbed.session_ids - sources)
        session_ids = list(scrubbed.session_ids)
        tombstones.add(tx, caller, TombstoneKind.DIALOGUE, erasure.list_dialogue_ids(tx, caller, session_ids))
        erasure.blank_quotations(tx, caller, [*ids, *rewritten])
        undo_steps.delete_all(tx, caller)
        erasure.delete_jobs(tx, caller, ids, everything=False)
        _purge_cache_later(runtime, tx, caller)
    _update_copies(runtime, caller)
    stored_since = min(filter(None, [stored_at, *scrubbed.stored_times]), default=None)
    return Erasure(Erased(memories=len(ids)), stored_since, scrubbed.left_in)


def delete_tombstones(runtime: Runtime, caller: Caller, *, by_agent: bool = False) -> int:
    """Delete the caller's tombstones, so that what was erased can be imported again, and count them."""
    if by_agent:  # an erased guard could come back
        raise Forbidden("only the user can lift the marks, with `afterwit erase marks` in their own terminal")
    with runtime.database.autocommit() as tx:
        return tombstones.delete_all(tx, caller)


def _erase(runtime: Runtime, caller: Caller, extent: Extent, by_agent: bool) -> Erasure:
    """Remove all that the extent covers, and leave tombstones for it."""
    with runtime.database.transaction() as tx:
        tx.lift_time_limits()
        _lock_out_writers(tx, caller)
        found = erasure.list_session_ids(tx, caller, extent)
        session_ids = list({*found, extent.session_id}) if extent.session_id else found
        dialogue_ids = erasure.list_dialogue_ids(tx, caller, session_ids)
        family = forks.find_family(tx, caller, found if extent.session_id else ())
        _add_tombstones(tx, caller, extent, session_ids, dialogue_ids)
        tombstones.add_events(tx, caller, session_ids, spared_keys=family.inherited_keys)
        own_scopes = erasure.list_own_scopes(tx, caller, extent)
        wording_ids = _lock_wordings(tx, caller, extent, session_ids, own_scopes)
        wording_ids += [id for fork in family.forks for id in forks.list_copied_wordings(tx, caller, fork)]
        _refuse_agent_if_guard(tx, caller, wording_ids, by_agent)
        stored_since = erasure.get_first_stored_at(tx, caller, wording_ids, extent, session_ids)
        erase_notes(tx, caller, wording_ids, session_ids, extent.project, extent.everything)
        index.remove_scopes(tx, caller.org_id, own_scopes)  # far quicker than entry by entry
        _delete_wordings(tx, caller, wording_ids)
        turn_ids = erasure.delete_turns(tx, caller, session_ids)
        passage_ids = passages.delete_of_sessions(tx, caller, session_ids)
        handoff_ids = erasure.delete_handoffs(tx, caller, extent, session_ids)
        index.remove_items(tx, caller.org_id, [*turn_ids, *passage_ids, *dialogue_ids, *handoff_ids])
        for fork in family.forks:
            _erase_from_fork(tx, caller, fork)
        erasure.delete_sessions(tx, caller, session_ids)
        erasure.delete_scopes(tx, caller, own_scopes)
        erasure.blank_quotations(tx, caller, wording_ids)
        undo_steps.delete_all(tx, caller)
        erasure.delete_jobs(tx, caller, [*session_ids, *wording_ids], everything=extent.everything)
        if extent.everything:
            erasure.delete_traces_of_user(tx, caller)
        _purge_cache_later(runtime, tx, caller)
    _update_copies(runtime, caller)
    summary_files.remove_all(runtime.settings.home, caller, None if extent.everything else dialogue_ids)
    return Erasure(Erased(len(found), len(turn_ids), len(wording_ids), len(handoff_ids)), stored_since)


def _erase_from_fork(tx: Transaction, caller: Caller, fork: Fork) -> None:
    """Remove what a fork copied from its parent, and have its handoff and history written from the rest."""
    remove_lines(tx, caller, forks.list_copied_lines(tx, caller, fork))
    writer.remove(tx, caller, notes.list_ids_within(tx, caller, [fork.session_id], None, False), erased=True)
    index.remove_items(tx, caller.org_id, forks.delete_copy(tx, caller, fork))
    queue_learning(tx, caller, fork.session_id, events.BEGINNING.at, Depth.SESSION, imported=True)


def _refuse_agent_if_guard(tx: Transaction, caller: Caller, ids: Sequence[UUID], by_agent: bool) -> None:
    if by_agent and (guard_id := erasure.find_guard(tx, caller, ids)):
        raise Forbidden(
            f"this would lift or bring back the guard {str(guard_id)[:8]}, so nothing was erased; "
            "only the user can, by running the same command in their own terminal"
        )


def _lock_out_writers(tx: Transaction, caller: Caller) -> None:
    """Take the caller's write locks in the order in which writers take them. Scopes are locked later."""
    tombstones.lock_out_writers(tx, caller)
    handoffs.lock(tx, caller)


def _add_tombstones(
    tx: Transaction, caller: Caller, extent: Extent, session_ids: Sequence[str], dialogue_ids: Sequence[UUID]
) -> None:
    tombstones.add(tx, caller, TombstoneKind.DIALOGUE, dialogue_ids)
    tombstones.add(tx, caller, TombstoneKind.SESSION, session_ids)
    tombstones.add(tx, caller, TombstoneKind.PROJECT, filter(None, [extent.project]))
    tombstones.add(tx, caller, TombstoneKind.USER, [""] if extent.everything else [])


def _lock_wordings(
    tx: Transaction, caller: Caller, extent: Extent, session_ids: Sequence[str], also: Sequence[int]
) -> list[UUID]:
    """Lock the scopes of the wordings to erase and the scopes in `also`, and return those wordings."""
    visible = scopes.list_visible(tx, caller, None, all_projects=True)
    found = erasure.find_wordings(tx, caller, extent, session_ids, visible)
    for scope_id in sorted({*found.values(), *also}):
        scopes.lock(tx, caller.org_id, scope_id)
    return list(erasure.find_wordings(tx, caller, extent, session_ids, visible))


def _delete_wordings(tx: Transaction, caller: Caller, ids: Collection[UUID]) -> None:
    """Delete wordings with their index entries, and queue retractions for sessions that were given them.

    Sightings from other sources become memories again, and what these had superseded is restored.
    """
    tombstones.add(tx, caller, TombstoneKind.WORDING, ids)
    # Those that others depend on go one by one, and the rest in bulk.
    done: set[UUID] = set()
    while with_dependants := [id for id in erasure.list_with_dependants(tx, caller, ids) if id not in done]:
        for id in with_dependants:
            lifecycle.delete(tx, caller, id)
        done.update(with_dependants)
    index.remove(tx, caller.org_id, ids)
    erasure.delete_wordings(tx, caller, ids)
    injections.retract(tx, caller, list(ids))


def _list_with_own_repeats(
    tx: Transaction, caller: Caller, wording: Memory | Sighting | None
) -> list[Memory | Sighting]:
    """Return a wording with the caller's sightings that repeat it or that it replaced."""
    if wording is None:
        raise NotFound("the memory has just been removed")
    if wording.user_id != caller.user_id:
        raise Forbidden(f"only {wording.author}, who wrote it, may erase this memory; you can replace it")
    if isinstance(wording, Sighting):
        return [wording]
    repeats = sightings.list_for_memory(tx, caller, wording.id)
    return [wording, *(s for s in repeats if s.user_id == caller.user_id and (s.agrees or s.outdated))]


def _unquote_in_handoffs(
    tx: Transaction, caller: Caller, wordings: Sequence[Memory | Sighting]
) -> list[UUID]:
    """Remove the wordings' text from their sessions' handoffs, and return the ids of those that changed."""
    session_ids = [wording.draft.session_id for wording in wordings if wording.draft.session_id]
    rewritten = []
    for old in handoffs.get_for_sessions(tx, caller, session_ids).values():
        if (new := remove_quoted_points(old, [wording.draft.content for wording in wordings])) != old:
            handoff_service.store(tx, caller, new, old)
            rewritten.append(old.id)
    return rewritten


def _purge_cache_later(runtime: Runtime, tx: Transaction, caller: Caller) -> None:
    """Queue a purge of Redis, in case it is down or this process ends before `_update_copies` runs."""
    if runtime.settings.redis_url:
        jobs.enqueue(tx, caller, PURGE_CACHE, "", {"since": time.time()})


def _update_copies(runtime: Runtime, caller: Caller) -> None:
    """Purge the caller's cache, and bring their folder of notes up to date."""
    cache.purge(runtime, caller)
    try_sync_folder(runtime, caller)
