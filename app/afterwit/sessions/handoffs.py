"""Keeps one handoff for each session, rewritten as the session goes on unless its user wrote it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from uuid import uuid4

from afterwit import limits
from afterwit.domain.event import Event, EventKind
from afterwit.domain.handoff import Handoff
from afterwit.domain.identity import Caller, Workspace
from afterwit.domain.job_kinds import EMBED
from afterwit.domain.memory import Draft
from afterwit.domain.search import EntrySource, IndexEntry
from afterwit.domain.session import HandoffDraft, Session, SessionOutcome
from afterwit.errors import InvalidInput
from afterwit.extract.handoff import build_handoff, carry_over, only_agrees
from afterwit.extract.learn import run_rules
from afterwit.extract.session.timeline import Timeline
from afterwit.memories.held_lessons import drop_borrowed_orders
from afterwit.redaction import sanitise
from afterwit.runtime.runtime import Runtime
from afterwit.runtime.short_ids import find_by_id_prefix
from afterwit.sessions.handoff_text import remove_quoted_points, render_handoff
from afterwit.store import scopes
from afterwit.store.admin import tombstones
from afterwit.store.capture import events
from afterwit.store.database import Transaction
from afterwit.store.runtime import jobs
from afterwit.store.search import index
from afterwit.store.search.index import add_and_queue_embedding
from afterwit.store.sessions import handoffs, sessions

_CATCH_UP_EVENTS = 600
_SECONDS_BEFORE_EMBEDDING = 3600  # at most: a session's end or expiry cuts it short
_LONG_AFTER = timedelta(days=1)


def save_automatic(
    runtime: Runtime,
    caller: Caller,
    session: Session,
    timeline: Timeline,
    drafts: Sequence[Draft],
    *,
    is_tail: bool = False,
) -> None:
    """Build and save the handoff for a session's latest events, unless a newer or written one exists.

    With `is_tail`, they are only the last few, so it keeps the files and decisions of the one before.
    """
    if not (recent := timeline.events):
        return
    at = recent[-1].at
    with runtime.database.autocommit() as tx:
        old = handoffs.get_for_sessions(tx, caller, [session.id]).get(session.id)
    # The first events may have been pruned, or lie before the window. The goal outlasts them.
    has_lost_its_start = old and (
        is_tail or recent[0].at > old.created_at or not _is_from_the_start(recent, session)
    )
    draft = build_handoff(timeline, drafts, old.draft.goal if old and has_lost_its_start else "")
    if draft is None:
        return
    with runtime.database.autocommit() as tx:
        draft = drop_borrowed_orders(tx, caller, session.id, recent, draft)
    with runtime.database.transaction() as tx:
        if at <= tombstones.get_erased_until(tx, caller, session.id, session.workspace.project):
            return
        handoffs.lock(tx, caller)
        old = handoffs.get_for_sessions(tx, caller, [session.id]).get(session.id)
        if old and (old.deliberate or old.created_at > at):
            return
        if old and is_tail:
            draft = carry_over(draft, old.draft)
        if old and old.outcome_set_by_user:
            draft = replace(draft, outcome=old.draft.outcome)
        blank = Handoff(uuid4(), session.workspace.project, draft, at, session.id)
        new = replace(old or blank, draft=draft, created_at=at, branch=session.workspace.branch)
        store(tx, caller, new, old, is_final=False)


def embed_now(runtime: Runtime, caller: Caller, session_id: str) -> None:
    """Stop waiting for a later version of a session's automatic handoff, and have it embedded."""
    with runtime.database.autocommit() as tx:
        jobs.hasten(tx, caller, EMBED, session_id)


def _is_from_the_start(recent: Sequence[Event], session: Session) -> bool:
    """Return False if the first of these events only carries on, or came long after the session began."""
    first = next((event.text for event in recent if event.kind is EventKind.PROMPT), "")
    return recent[0].at - session.started_at < _LONG_AFTER and not (first and only_agrees(first))


def revise(runtime: Runtime, job: jobs.Job) -> None:
    """Index a session's handoff again, after a memory that it may quote was retired or restored."""
    with runtime.database.transaction() as tx:
        handoffs.lock(tx, job.caller)
        for handoff in handoffs.get_for_sessions(tx, job.caller, [job.subject]).values():
            add_to_index(tx, job.caller, handoff)


def hide_retired_points(tx: Transaction, caller: Caller, handoff: Handoff) -> Handoff:
    """Return a handoff as it is shown: if rules wrote it, without what has been forgotten or corrected.

    The stored one keeps those points, so that they come back with their memories.
    """
    if handoff.deliberate or not handoff.session_id:
        return handoff
    return remove_quoted_points(handoff, handoffs.list_retired_statements(tx, caller, handoff.session_id))


def catch_up(runtime: Runtime, caller: Caller, session_id: str) -> None:
    """Write a session's handoff now if it is behind, since `/clear` does not wait for the worker."""
    with runtime.database.autocommit() as tx:
        if not handoffs.is_behind(tx, caller, session_id):
            return
        session = sessions.get(tx, caller, session_id)
        start = events.find_position_before(tx, caller, session_id, datetime.now(UTC), _CATCH_UP_EVENTS)
        if start != events.BEGINNING and handoffs.get_for_sessions(tx, caller, [session_id]):
            return  # the last checkpoint's handoff says more about a long session than its tail does
        recent = list(events.read(tx, caller, session_id, start, 2 * _CATCH_UP_EVENTS).values())
    if session and recent:
        timeline = Timeline(recent, session.workspace, session.id)
        kept = [d for d in run_rules(timeline).drafts if d.confidence >= runtime.settings.min_confidence]
        save_automatic(runtime, caller, session, timeline, kept)


def write(
    runtime: Runtime,
    caller: Caller,
    workspace: Workspace,
    draft: HandoffDraft,
    *,
    session_id: str | None = None,
    notes: str = "",
    created_at: datetime | None = None,
) -> Handoff:
    """Save a handoff written on purpose. It replaces its session's, and keeps that outcome by default."""
    now = datetime.now(UTC)
    at = min(created_at or now, now)
    has_outcome = draft.outcome is not SessionOutcome.UNKNOWN
    new = Handoff(uuid4(), workspace.project, draft, at, branch=workspace.branch, notes=notes)
    new = _prepare(replace(new, deliberate=True, outcome_set_by_user=has_outcome))
    with runtime.database.transaction() as tx:
        tombstones.lock_out_erasure(tx, caller)
        handoffs.lock(tx, caller)
        old = None
        session_id = session_id and sessions.find_part(tx, caller, session_id, workspace.project)
        session = sessions.ensure(tx, caller, session_id, "api", workspace, at) if session_id else None
        # What a session writes for another project must not cost it its own handoff.
        if session and session.workspace.project == workspace.project:
            new = replace(new, session_id=session.id, branch=new.branch or session.workspace.branch)
            old = handoffs.get_for_sessions(tx, caller, [session.id]).get(session.id)
        if old:
            outcome = draft.outcome if has_outcome else old.draft.outcome
            merged = replace(new.draft, outcome=outcome, files=new.draft.files or old.draft.files)
            new = replace(
                new, id=old.id, draft=merged, outcome_set_by_user=has_outcome or old.outcome_set_by_user
            )
        store(tx, caller, new, old)
    return new


def set_outcome(
    runtime: Runtime, caller: Caller, id: str, outcome: SessionOutcome, notes: str | None = None
) -> Handoff:
    """Record the user's verdict on a handoff, with notes if they are given."""
    with runtime.database.transaction() as tx:
        handoffs.lock(tx, caller)
        old = _find(tx, caller, id)
        new = replace(old, draft=replace(old.draft, outcome=outcome), outcome_set_by_user=True)
        if notes is not None:
            new = _prepare(replace(new, notes=notes))
        store(tx, caller, new, old)
        return hide_retired_points(tx, caller, new)


def get(runtime: Runtime, caller: Caller, id: str) -> Handoff:
    """Return the handoff with this id or start of an id."""
    with runtime.database.autocommit() as tx:
        return hide_retired_points(tx, caller, _find(tx, caller, id))


def list_newest(
    runtime: Runtime, caller: Caller, project: str | None, branch: str | None, limit: int, offset: int
) -> list[Handoff]:
    with runtime.database.autocommit() as tx:
        found = handoffs.list_newest(tx, caller, project, branch, limit, offset)
        return [hide_retired_points(tx, caller, handoff) for handoff in found]


def delete(runtime: Runtime, caller: Caller, id: str) -> Handoff:
    with runtime.database.transaction() as tx:
        handoffs.lock(tx, caller)
        handoff = _find(tx, caller, id)
        index.remove_items(tx, caller.org_id, [handoff.id])
        handoffs.delete(tx, caller, handoff.id)
    return handoff


def store(
    tx: Transaction, caller: Caller, new: Handoff, old: Handoff | None = None, *, is_final: bool = True
) -> None:
    """Save and index a handoff. It is embedded again only if its words have changed.

    One that the next turn may rewrite is found by its words alone, until it has stood for a while.
    """
    if new == old or not handoffs.save(tx, caller, new):
        return
    if not old or (old.project, render_handoff(old)) != (new.project, render_handoff(new)):
        entry_ids = index.add(tx, caller.org_id, [_build_entry(tx, caller, new)])
        subject, delay = ("", 0) if is_final else (new.session_id or "", _SECONDS_BEFORE_EMBEDDING)
        jobs.enqueue(tx, caller, EMBED, subject, {"entry_ids": entry_ids}, delay=delay)
    elif (old.draft.outcome, old.branch) != (new.draft.outcome, new.branch):
        index.relabel(tx, caller.org_id, _build_entry(tx, caller, new))


def add_to_index(tx: Transaction, caller: Caller, handoff: Handoff) -> None:
    add_and_queue_embedding(tx, caller, [_build_entry(tx, caller, handoff)])


def _build_entry(tx: Transaction, caller: Caller, handoff: Handoff) -> IndexEntry:
    """Return the search index's entry for a handoff."""
    return IndexEntry(
        scope_id=scopes.ensure(tx, caller, handoff.project),
        source=EntrySource.HANDOFF,
        item_id=handoff.id,
        wording_id=handoff.id,
        text=render_handoff(hide_retired_points(tx, caller, handoff)),
        created_at=handoff.created_at,
        type="HANDOFF",
        keywords=f"{handoff.draft.outcome} {handoff.branch}",
        metadata={"outcome": handoff.draft.outcome.value, "branch": handoff.branch},
        session_id=handoff.session_id,
    )


def _find(tx: Transaction, caller: Caller, id: str) -> Handoff:
    """Return the one handoff whose id starts with `id`, or raise an error."""
    between = partial(handoffs.find_in_id_range, tx, caller)
    return find_by_id_prefix(id, between, "handoff", "`afterwit handoff list` shows yours")


def _prepare(handoff: Handoff) -> Handoff:
    """Check a handoff's size and goal, and return it cleaned and redacted."""
    draft = handoff.draft
    lists = (draft.what_worked, draft.what_failed, draft.key_decisions, draft.files, draft.next_steps)
    words = "\n".join((draft.goal, handoff.notes, *(point for points in lists for point in points)))
    limits.check_size("the handoff", words, limits.MEMORY_BYTES, "shorten it, or save the detail as a note")
    if not (goal := sanitise(draft.goal)):
        raise InvalidInput("the handoff has no goal; say what the session set out to do")
    sanitised = HandoffDraft(goal, draft.outcome, *map(_sanitise_all, lists))
    return replace(handoff, draft=sanitised, notes=sanitise(handoff.notes), branch=sanitise(handoff.branch))


def _sanitise_all(points: Iterable[str]) -> tuple[str, ...]:
    """Sanitise each point, and drop empty and repeated ones."""
    return tuple(dict.fromkeys(filter(None, map(sanitise, points))))
