"""Decides whether a hook call is worth a learning job, and how much that job reads."""

from collections.abc import Sequence

from afterwit.agents.host import load_host
from afterwit.capture import rule_drafts
from afterwit.domain.event import Event, EventKind, HookInput, HookKind, ToolKind
from afterwit.domain.identity import Caller
from afterwit.domain.session import HookCall
from afterwit.extract.rules.preferences import may_set_a_guard
from afterwit.extract.shell import parser
from afterwit.sessions.learning_queue import Depth, queue_learning
from afterwit.store.capture import events, request_log
from afterwit.store.database import Transaction
from afterwit.store.runtime import jobs

_EVENTS_AFTER_A_FAILURE = 60  # a fix that takes longer is learned at the end of the turn
_EVENTS_AFTER_A_FAILED_LOOK = 4  # a command that only reads can repair no more than the call before it


def queue_learning_for_hook(
    tx: Transaction, caller: Caller, call: HookCall, hook: HookInput, new: Sequence[Event]
) -> None:
    """Queue the learning that a hook calls for, if any. `new` are those of its events that were new."""
    id = hook.session_id
    if hook.kind is HookKind.END:  # all of it, so that it ends with what an import of it would give
        queue_learning(tx, caller, id, events.BEGINNING.at, Depth.SESSION)
    elif hook.kind is HookKind.BEFORE_COMPACT or (hook.kind is HookKind.STOP and call.replayed):
        queue_learning(tx, caller, id, call.at, Depth.SESSION)
    elif hook.kind is HookKind.STOP:
        since = request_log.get_turn_state(tx, caller, id).stopped_at or events.BEGINNING.at
        # The turn's transcript lines follow in a moment, and one job can read both.
        has_transcript = bool(load_host(call.host).list_transcripts(call.payload))
        delay = jobs.SHORT_DELAY.total_seconds() if has_transcript else 0
        queue_learning(tx, caller, id, min(since, call.at), Depth.TURN, delay=delay)
    elif new and _cannot_wait(tx, caller, hook):
        queue_learning(tx, caller, id, min(event.at for event in new), Depth.CALL)


def _cannot_wait(tx: Transaction, caller: Caller, hook: HookInput) -> bool:
    """Return True if a hook may bring something that should not wait for the end of the turn.

    A prompt may make a guard or reject a fix, and a command that runs after a failure may prove one.
    """
    if hook.kind is HookKind.PROMPT:
        is_a_guard = any(may_set_a_guard(event.text) for event in hook.events)
        return is_a_guard or rule_drafts.has_stored_a_fix(tx, caller, hook.session_id)
    commands = [e.text for e in hook.events if e.kind is EventKind.CALL and e.tool is ToolKind.COMMAND]
    if hook.kind is not HookKind.AFTER_TOOL or not commands:
        return False
    only_looks = all(each.looks for command in commands for each in parser.parse(command).invocations)
    recent = _EVENTS_AFTER_A_FAILED_LOOK if only_looks else _EVENTS_AFTER_A_FAILURE
    return events.has_recent_failure(tx, caller, hook.session_id, recent)
