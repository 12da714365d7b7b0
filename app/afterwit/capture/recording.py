"""Stores the events that a hook call or a transcript brings, and queues the job that learns from them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from afterwit.agents.adapter import load_adapter
from afterwit.capture import private_values, rewinds
from afterwit.capture.erased_events import admit_call, admit_transcript
from afterwit.capture.learning_schedule import queue_learning_for_hook
from afterwit.domain.event import Event, EventKind, HookInput, HookKind
from afterwit.domain.identity import Caller, Workspace
from afterwit.domain.memory import Draft
from afterwit.domain.session import HookCall
from afterwit.extract import authorship
from afterwit.extract.learn import run_rules
from afterwit.extract.session.timeline import Timeline
from afterwit.projects.session_parts import Assignment, Placed, SessionParts, rebase
from afterwit.runtime.runtime import Runtime
from afterwit.sessions.learning_queue import Depth, queue_learning
from afterwit.store.admin import forks, tombstones
from afterwit.store.capture import events, request_log
from afterwit.store.database import Transaction
from afterwit.store.runtime import counters
from afterwit.store.sessions import sessions
from afterwit.text.cleaning import one_line

_WORKING_ON_CHARACTERS = 160
_WORDS_OF_A_TASK = 4  # at least


@dataclass(frozen=True)
class LinesElsewhere:
    """The lines of a transcript part whose work was done in another repository."""

    workspace: Workspace
    reached_by: str  # as of a hook call
    indexes: Sequence[int]


@dataclass(frozen=True)
class TranscriptPart:
    """Some lines of one session's transcript, as a client sends them."""

    host: str
    session_id: str
    workspace: Workspace
    lines: Sequence[str]
    agent: str = ""
    imported: bool = False  # by `afterwit import`, and not from a live session
    final: bool = False  # the transcript's last part
    dry_run: bool = False
    outside_git: bool = False
    elsewhere: Sequence[LinesElsewhere] | None = None  # None files all the lines under one project


@dataclass(frozen=True)
class Receipt:
    """The counts of what became of a transcript part's lines."""

    events: int
    new_events: int
    skipped: int  # lines that could not be read
    drafts: Sequence[Draft] = ()  # of a dry run
    erased: int = 0  # events from before an erasure, which are turned away
    failed_rules: Sequence[str] = ()  # of a dry run


@dataclass(frozen=True)
class StoredEvents:
    """What storing changed in each part of a session."""

    new: dict[str, list[Event]]
    changed_at: dict[str, list[datetime]]
    rewound: set[str]  # the parts in which turns were taken back
    erased: int  # events that were turned away


def record_transcript(runtime: Runtime, caller: Caller, part: TranscriptPart) -> Receipt:
    """Store a transcript part's events and queue learning. A dry run only returns the drafts."""
    lines = private_values.hide_in_lines(runtime, caller, part.session_id, part.lines, save=not part.dry_run)
    batch = load_adapter(part.host).read_lines(list(lines), part.agent)
    with runtime.database.transaction() as tx:
        tombstones.lock_out_erasure(tx, caller)
        parts = SessionParts(tx, caller, part.session_id)
        assignment = _assign_events(tx, caller, part, parts, batch.events)
        if not part.dry_run:
            stored = store_assignment(tx, caller, part.host, parts, assignment, ends=part.imported)
            if batch.skipped:
                counters.add(tx, caller, "transcript_lines_skipped", batch.skipped)
            _queue_transcript_learning(tx, caller, part, stored)
            new = sum(map(len, stored.new.values()))
            return Receipt(len(batch.events), new, batch.skipped, erased=stored.erased)
    learned = [
        run_rules(Timeline(sorted(its_events, key=lambda event: event.at), parts.workspaces[id], id))
        for id, its_events in assignment.added.items()
    ]
    drafts = [d for each in learned for d in each.drafts if d.confidence >= runtime.settings.min_confidence]
    failed = [rule for each in learned for rule in each.failed_rules]
    return Receipt(len(batch.events), 0, batch.skipped, drafts, failed_rules=failed)


def _assign_events(
    tx: Transaction, caller: Caller, part: TranscriptPart, parts: SessionParts, found: Sequence[Event]
) -> Assignment:
    """Decide which part of the session gets each event. An import into another project makes a copy."""
    is_one_project = part.elsewhere is None
    own = parts.find(part.workspace, outside_git=part.outside_git or (is_one_project and not part.imported))
    is_a_copy = part.imported and (is_one_project or (bool(parts.stored) and own not in parts.stored))
    placed = _place_events(part, parts, own, found)
    if not parts.is_split() or (is_a_copy and not part.elsewhere):
        assignment = Assignment()
        assignment.added[own] += found
        return assignment
    keys = [event.key for event in found]
    stored = {} if part.dry_run else events.find_sessions_with(tx, caller, parts.stored, keys)
    assignment = parts.assign(tx, [(id, event) for id, event in placed if event.key not in stored])
    leaving = {(id, prompt.key) for id, prompt in assignment.removed}
    for event in found:  # a transcript says more about a prompt than its hook did
        for id in stored.get(event.key, ()) if event.kind is EventKind.PROMPT else ():
            if (id, event.key) not in leaving:
                assignment.added[id].append(event)
    for its_events in assignment.added.values():
        its_events.sort(key=lambda event: event.at)
    return assignment


def _place_events(
    part: TranscriptPart, parts: SessionParts, own: str, found: Sequence[Event]
) -> list[Placed]:
    """Return each event with the part in whose repository its line was written or its tool worked."""
    others: dict[str, LinesElsewhere] = {}  # by a call's id, or else an event's key
    for other in part.elsewhere or ():
        lines = [part.lines[index] for index in other.indexes if index < len(part.lines)]
        for event in load_adapter(part.host).read_lines(lines, part.agent).events:
            if event.kind is EventKind.CALL or not event.call_id:
                others[event.call_id or event.key] = other
    placed = []
    for event in found:
        if there := others.get(event.call_id or event.key):
            is_rebased = there.reached_by and event.call_id
            moved = rebase(event, there.workspace.worktree) if is_rebased else event
            placed.append((parts.find(there.workspace), moved))
        else:
            placed.append((own, event))
    return placed


def store_assignment(
    tx: Transaction,
    caller: Caller,
    host: str,
    parts: SessionParts,
    assignment: Assignment,
    *,
    ends: bool = False,
) -> StoredEvents:
    """Store each part's events, unless they were erased, and take away the prompts that have moved."""
    new, changed_at, rewound, erased = {}, {}, set(), 0
    for id, assigned in assignment.added.items():
        workspace = parts.workspaces[id]
        kept = admit_transcript(tx, caller, id, workspace.project, assigned) if assigned else []
        if (
            id != parts.first_id
            and (whole := tombstones.get_cover(tx, caller, parts.first_id, None)).names_session
        ):
            kept = [event for event in kept if event.at > whole.until]
        erased += len(assigned) - len(kept)
        if kept:
            sessions.ensure(tx, caller, id, host, workspace, min(event.at for event in kept), ends=ends)
            kept = forks.restore_keys(tx, caller, id, kept)
        new[id], changed_at[id], rewound_at = _add_transcript_events(tx, caller, id, kept)
        if rewound_at:
            rewound.add(id)
            changed_at[id] += rewound_at
        if parts.is_split() and not ends and (task := _find_task(new[id][::-1])):
            sessions.set_task(tx, caller, id, task)
    for id, prompt in assignment.removed:
        events.delete(tx, caller, id, prompt.key)
        sessions.set_task(tx, caller, id, "", instead_of=_find_task([prompt]))
    return StoredEvents(new, changed_at, rewound, erased)


def _queue_transcript_learning(
    tx: Transaction, caller: Caller, part: TranscriptPart, stored: StoredEvents
) -> None:
    """Queue learning from a live session's new events, or from all of an imported one once it is in."""
    if not part.imported:
        for id, times in stored.changed_at.items():
            if times:
                queue_learning(
                    tx, caller, id, min(times), Depth.SESSION if id in stored.rewound else Depth.TURN
                )
    elif part.final:
        for session in sessions.list_parts(tx, caller, part.session_id):
            queue_learning(tx, caller, session.id, events.BEGINNING.at, Depth.SESSION, imported=True)


def _add_transcript_events(
    tx: Transaction, caller: Caller, session_id: str, batch: Sequence[Event]
) -> tuple[list[Event], list[datetime], list[datetime]]:
    """Store events and act on the rewinds that they show.

    Return the new events, the times of all that changed, and the times to which the session was rewound.
    """
    prompts = [event for event in batch if event.kind in (EventKind.PROMPT, EventKind.REWIND)]
    earlier = events.list_prompts(tx, caller, session_id) if prompts else []
    new = events.add(tx, caller, session_id, batch)
    changed_at, rewound_at = [event.at for event in new], []
    if prompts:
        changed_at += events.complete_prompts(tx, caller, session_id, prompts)
        known = {rewind.prompts[0].key for rewind in authorship.find_rewinds(earlier)}
        for rewind in authorship.find_rewinds(events.list_prompts(tx, caller, session_id)):
            if rewind.prompts[0].key not in known:
                rewinds.withdraw(tx, caller, session_id, rewind)
                rewound_at.append(rewind.prompts[0].at)
    return new, changed_at, rewound_at


def record_hook(runtime: Runtime, caller: Caller, call: HookCall, hook: HookInput, dated: datetime) -> bool:
    """Store a hook's events, update its session and queue learning. Return False if it was erased."""
    id = hook.session_id
    ends = hook.kind is HookKind.END
    before_tool = hook.kind is HookKind.BEFORE_TOOL
    with runtime.database.transaction() as tx:
        if before_tool:  # the same call comes again with its result, and is made durable then
            tx.commit_without_waiting()
        if not admit_call(tx, caller, call, hook, dated):
            return False
        sessions.touch(
            tx, caller, id, call.host, call.workspace, call.at, working_on=_find_task(hook.events), ends=ends
        )
        if hook.kind is HookKind.BEFORE_COMPACT or hook.source in ("compact", "clear"):
            sessions.mark_compacted(tx, caller, id)
        # Gemini names no call before it runs, and one without an id would look like a rejected one.
        new = events.add(
            tx, caller, id, [e for e in hook.events if e.call_id or e.kind is not EventKind.CALL]
        )
        queue_learning_for_hook(tx, caller, call, hook, new)  # it needs the end of the turn before
        if hook.kind in (HookKind.PROMPT, HookKind.STOP) and not hook.agent:
            request_log.mark_turn(tx, caller, id, call.at, begins=hook.kind is HookKind.PROMPT)
    return True


def _find_task(hook_events: Sequence[Event]) -> str:
    """Return the first prompt that says what the session is working on, unlike "yes" or "go on"."""
    for event in hook_events:
        if event.kind is EventKind.PROMPT and not event.call_id:
            request = authorship.describe_request(event)
            if len(request.split()) >= _WORDS_OF_A_TASK or not request.isascii():
                return one_line(request, _WORKING_ON_CHARACTERS)
    return ""
