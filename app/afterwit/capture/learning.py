"""Learns from a session's new events. A second run changes nothing."""

from __future__ import annotations

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from afterwit.capture import rule_drafts
from afterwit.capture.event_windows import FAR_BACK, FOREVER, RECENT, read_windows
from afterwit.capture.reversals import find_reversals
from afterwit.conversations import passages, turns
from afterwit.domain.event import Event
from afterwit.domain.identity import Caller
from afterwit.domain.job_kinds import FILE_PROMPTS, LEARN_WITH_LLM
from afterwit.domain.memory import MemoryType
from afterwit.domain.session import Session
from afterwit.extract.fixes.outcomes import judge_fix_outcome
from afterwit.extract.learn import run_rules
from afterwit.extract.session.passages import skip_to_task
from afterwit.extract.session.timeline import Timeline
from afterwit.memories.disproved_records import retire_disproved
from afterwit.notes import prompt_filing
from afterwit.runtime.runtime import Runtime
from afterwit.sessions import handoffs
from afterwit.sessions.learning_queue import Depth, read_depth
from afterwit.store.capture import events
from afterwit.store.injection import injections
from afterwit.store.memories import memories, sightings
from afterwit.store.runtime import counters, jobs
from afterwit.store.sessions import sessions

log = logging.getLogger(__name__)

RULES_FAILED = "rules_failed"  # the counter by which `afterwit import` sees that a rule raised


def learn_from_session(runtime: Runtime, job: jobs.Job) -> None:
    """Run the rules over a session's new events, store their drafts and record how fixes fared.

    From the end of a turn on, also store the turns and the handoff, and file what the prompts said.
    """
    caller = job.caller
    with runtime.database.autocommit() as tx:
        session = sessions.get(tx, caller, job.subject)
    if session is None:
        return
    since = min(datetime.fromisoformat(payload["since"]) for payload in job.payloads)
    depth = max(map(read_depth, job.payloads))
    if depth is Depth.TURN and session.ended_at:  # its last lines come after its last hook
        depth = Depth.SESSION
    if depth is Depth.SESSION or not _learn(runtime, caller, session, since, depth, RECENT):
        _learn(runtime, caller, session, since, depth, FAR_BACK)
    if depth >= Depth.TURN:
        _finish_checkpoint(runtime, job, session, depth)


def record_missing_passages(runtime: Runtime, job: jobs.Job) -> None:
    """Store the passages of a session whose events were learned from without them."""
    with runtime.database.autocommit() as tx:
        session = sessions.get(tx, job.caller, job.subject)
    if session:
        for window in read_windows(runtime, job.caller, session.id, events.BEGINNING.at, 0):
            passages.record_passages(runtime, job.caller, session, window.events)


def _learn(
    runtime: Runtime, caller: Caller, session: Session, since: datetime, depth: Depth, back: int
) -> bool:
    """Learn from the events from `since` on, after reading `back` earlier ones.

    Most turns teach the rules nothing, and a short window shows that cheaply. If it would change a memory,
    return False instead, so that a long one decides, as it would in an import.
    """
    is_checkpoint = depth >= Depth.TURN
    for window in read_windows(runtime, caller, session.id, since, back):
        timeline = Timeline(window.events, session.workspace, session.id)
        learned = run_rules(timeline)
        if is_checkpoint:
            with _catch_rule_errors(runtime, caller, session):
                learned.drafts += find_reversals(runtime, caller, timeline, rule_drafts.KEY_PREFIX)
        if not (is_checkpoint and window.is_short):
            rule_drafts.store(runtime, caller, session, window, learned, is_checkpoint)
        elif rule_drafts.would_change(runtime, caller, session, window, learned):
            return False
        _count_failures(runtime, caller, len(learned.failed_rules))
        with _catch_rule_errors(runtime, caller, session):
            retire_disproved(runtime, caller, timeline, since, window.since)
        with _catch_rule_errors(runtime, caller, session):
            _record_fix_outcomes(runtime, caller, session, window.events)
        if is_checkpoint:
            new = window.events if depth is Depth.SESSION else skip_to_task(timeline.events, since)
            _record_conversation(runtime, caller, session, new)
        if is_checkpoint and window.until == FOREVER:
            confident = [d for d in learned.drafts if d.confidence >= runtime.settings.min_confidence]
            with _catch_rule_errors(runtime, caller, session):
                handoffs.save_automatic(
                    runtime, caller, session, timeline, confident, is_tail=window.is_short
                )
    return True


def _record_conversation(runtime: Runtime, caller: Caller, session: Session, new: Sequence[Event]) -> None:
    if new:
        turns.record_turns(runtime, caller, session, new)
        with _catch_rule_errors(runtime, caller, session):
            passages.record_passages(runtime, caller, session, new)


def _finish_checkpoint(runtime: Runtime, job: jobs.Job, session: Session, depth: Depth) -> None:
    """File the session's prompts in notes. With a language model, that is left to jobs of their own."""
    caller = job.caller
    filing = {
        "imported": all(payload["imported"] for payload in job.payloads),
        "turn_only": depth is Depth.TURN,
    }
    if runtime.settings.llm:
        with runtime.database.autocommit() as tx:  # apart, so that the second is due later than the first
            jobs.enqueue(tx, caller, LEARN_WITH_LLM, session.id)
            jobs.enqueue(tx, caller, FILE_PROMPTS, session.id, filing)
    else:
        prompt_filing.file_session(runtime, replace(job, payloads=(filing,)))
    if depth is Depth.SESSION:
        handoffs.embed_now(runtime, caller, session.id)


@contextmanager
def _catch_rule_errors(runtime: Runtime, caller: Caller, session: Session) -> Iterator[None]:
    """Log and count a rule's bug, which no retry would fix, and go on. An outage still fails the job."""
    try:
        yield
    except (LookupError, ValueError, TypeError, AttributeError, ArithmeticError, RecursionError):
        log.exception("a rule failed on session %s", session.id)
        _count_failures(runtime, caller, 1)


def _count_failures(runtime: Runtime, caller: Caller, failures: int) -> None:
    if failures:
        with runtime.database.autocommit() as tx:
            counters.add(tx, caller, RULES_FAILED, failures)


def _record_fix_outcomes(
    runtime: Runtime, caller: Caller, session: Session, session_events: Sequence[Event]
) -> None:
    """Record whether each fix that was injected at a failure then worked, or was applied in vain."""
    with runtime.database.autocommit() as tx:
        offers = injections.list_open_offers(tx, caller, session.id)
        fixes = sightings.get_wordings(tx, caller, [offer.wording_id for offer in offers])
    for offer in offers:
        fix = fixes.get(offer.wording_id)
        if not fix or fix.draft.type is MemoryType.FAILED_APPROACH:
            continue
        if outcome := judge_fix_outcome(session_events, offer.offered_for, fix.draft):
            with runtime.database.transaction() as tx:
                if injections.close_offer(tx, caller, offer, outcome):
                    memories.add_outcome(tx, caller, fix.id, outcome == "worked")
