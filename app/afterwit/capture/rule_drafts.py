"""Brings what is stored for a window of events into line with the drafts that the rules give for it."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from uuid import UUID

from afterwit.capture.event_windows import FOREVER, Window
from afterwit.domain.identity import Caller
from afterwit.domain.memory import Draft, Memory, MemoryStatus, Origin, Sighting, WrittenBy
from afterwit.domain.session import Session
from afterwit.errors import InvalidInput
from afterwit.extract.learn import Learned
from afterwit.memories import lifecycle, note_links
from afterwit.memories.dedup import Candidate
from afterwit.memories.drafts import prepare_draft
from afterwit.memories.remember import add_to_index, embed, remember
from afterwit.runtime.runtime import Runtime
from afterwit.sessions.learning_queue import Depth, queue_learning
from afterwit.store import scopes
from afterwit.store.capture import events
from afterwit.store.database import Transaction
from afterwit.store.injection import injections
from afterwit.store.memories import memories, rule_records, sightings
from afterwit.store.runtime import counters
from afterwit.store.sessions import sessions

KEY_PREFIX = "rule:"
_FIX_PREFIX = f"{KEY_PREFIX}fix:"
# Whether these threads are still open depends on all that has happened since they began.
_OPEN_WORK_PREFIXES = (f"{KEY_PREFIX}todos:", f"{KEY_PREFIX}red:")


def store(
    runtime: Runtime, caller: Caller, session: Session, window: Window, learned: Learned, checkpoint: bool
) -> None:
    """Store the window's new drafts. At a checkpoint, also reword or withdraw what rules stored earlier.

    Between checkpoints, only guards, repairs and fixes are stored.
    """
    drafts = [
        draft
        for draft in _select_drafts(session, window, learned)
        if checkpoint or draft.origin is Origin.L0 or draft.triggers.guard
    ]
    confident = _index_confident(runtime, drafts)
    with runtime.database.transaction() as tx:
        ids = _find_stored_ids(tx, caller, session, confident)
        stored = sightings.get_wordings(tx, caller, ids.values())
        new = _select_new(tx, caller, session, [d for key, d in confident.items() if key not in ids])
        if checkpoint and not learned.failed_rules:  # a rule that raised has disproved nothing
            for id in _list_lost(tx, caller, session, window, KEY_PREFIX, set(stored)):
                lifecycle.delete(tx, caller, id)
                injections.retract(tx, caller, [id])
        # A fix that the rules no longer give must not be offered until the turn ends.
        if not checkpoint and _list_lost(tx, caller, session, window, _FIX_PREFIX, set(stored)):
            queue_learning(tx, caller, session.id, window.events[-1].at, Depth.TURN)
        if checkpoint:
            _count_dropped(tx, caller, session, [draft for draft in drafts if draft.key not in confident])
    for key, draft in sorted(confident.items(), key=lambda pair: pair[1].said_at or window.since):
        try:
            if key in new:
                remember(runtime, caller, draft)
            elif checkpoint and ids.get(key) in stored:
                _reword(runtime, caller, stored[ids[key]], draft)
        except InvalidInput:  # one unfit draft must not cost the session its others
            with runtime.database.autocommit() as tx:
                counters.add(tx, caller, "drafts_refused")


def would_change(
    runtime: Runtime, caller: Caller, session: Session, window: Window, learned: Learned
) -> bool:
    """Return True if a checkpoint with these drafts could store, reword or withdraw anything."""
    confident = _index_confident(runtime, _select_drafts(session, window, learned))
    with runtime.database.autocommit() as tx:
        ids = _find_stored_ids(tx, caller, session, confident)
        if _select_new(tx, caller, session, [draft for key, draft in confident.items() if key not in ids]):
            return True
        if _list_lost(tx, caller, session, window, KEY_PREFIX, set(ids.values())):
            return True
        stored = sightings.get_wordings(tx, caller, ids.values())
        if any(_needs_rewording(stored[id], confident[key]) for key, id in ids.items() if id in stored):
            return True
        always = replace(window, since=events.BEGINNING.at)
        return any(_list_lost(tx, caller, session, always, prefix, set()) for prefix in _OPEN_WORK_PREFIXES)


def has_stored_a_fix(tx: Transaction, caller: Caller, session_id: str) -> bool:
    return bool(
        memories.find_ids_by_session(tx, caller, session_id, _FIX_PREFIX, events.BEGINNING.at, FOREVER)
    )


def _select_drafts(session: Session, window: Window, learned: Learned) -> list[Draft]:
    """Return the drafts of the events that the window learns from, with their stored keys."""
    return [
        replace(draft, key=f"{KEY_PREFIX}{draft.key}", session_id=session.id)
        for draft in learned.drafts
        if window.since <= (draft.said_at or window.since) < window.until
    ]


def _index_confident(runtime: Runtime, drafts: Sequence[Draft]) -> dict[str, Draft]:
    return {str(d.key): d for d in drafts if d.confidence >= runtime.settings.min_confidence}


def _find_stored_ids(
    tx: Transaction, caller: Caller, session: Session, keys: Collection[str]
) -> dict[str, UUID]:
    if not keys:
        return {}
    visible = scopes.list_visible(tx, caller, session.workspace.project)
    return memories.find_ids_by_key(tx, caller, visible, keys)


def _select_new(tx: Transaction, caller: Caller, session: Session, unstored: Sequence[Draft]) -> set[str]:
    """Return the drafts' keys, but for those of events that an earlier release's rules have learned from."""
    until = rule_records.get_last_learned_by_old_rules(tx, caller, session.id) if unstored else None
    return {str(d.key) for d in unstored if not (until and d.said_at and d.said_at <= until)}


def _list_lost(
    tx: Transaction, caller: Caller, session: Session, window: Window, prefix: str, kept: set[UUID]
) -> list[UUID]:
    """Return what rules stored for this window earlier, except `kept`: it was disproved or finished."""
    earlier = memories.find_ids_by_session(tx, caller, session.id, prefix, window.since, window.until)
    wordings = sightings.get_wordings(tx, caller, set(earlier) - kept).values()
    return [wording.id for wording in wordings if _is_untouched(wording)]


def _count_dropped(tx: Transaction, caller: Caller, session: Session, dropped: list[Draft]) -> None:
    """Add the low-confidence drafts to their counter, but for those that an earlier checkpoint counted."""
    if times := [draft.said_at for draft in dropped if draft.said_at]:
        counted_to = sessions.advance_counted(tx, caller, session.id, max(times))
        if new := sum(counted_to is None or at > counted_to for at in times):
            counters.add(tx, caller, "drafts_dropped", new)


def _needs_rewording(old: Memory | Sighting, draft: Draft) -> bool:
    if isinstance(old, Sighting) or not _is_untouched(old):
        return False
    if old.draft.review_reason or draft.review_reason:  # new words must not get past a review
        return False
    return old.draft.content != draft.content and old.draft.content != prepare_draft(draft).content


def _reword(runtime: Runtime, caller: Caller, old: Memory | Sighting, draft: Draft) -> None:
    """Replace a memory's text with the draft's, when later events have added to it, as to a to-do list."""
    if not _needs_rewording(old, draft):
        return
    draft = prepare_draft(draft)
    draft = replace(draft, context="") if old.draft.shared else draft
    embedded = embed(runtime, draft)
    with runtime.database.transaction() as tx:
        current = lifecycle.lock_wording(tx, caller, old.id)
        if isinstance(current, Memory) and _is_untouched(current):
            memories.rewrite(tx, caller, old.id, replace(draft, session_id=old.draft.session_id))
            add_to_index(tx, caller, Candidate(old.id, old.scope_id, draft, embedded), old.id)
            note_links.reword_lines(tx, caller, old.id, draft)


def _is_untouched(wording: Memory | Sighting) -> bool:
    """Return True for a live or held record of today's rules that nobody has pinned or edited."""
    pinned = isinstance(wording, Memory) and wording.pinned
    is_ours = wording.draft.writer is WrittenBy.RULE and not wording.draft.deliberate
    return is_ours and wording.status in (MemoryStatus.LIVE, MemoryStatus.HELD) and not pinned
