"""Lets a language model read what a session added. The rules read it too, and never wait for this."""

from collections import Counter

from afterwit.errors import InvalidInput
from afterwit.extract import failures, paths
from afterwit.llm.excerpts import Excerpt, Line, Voice, condense
from afterwit.llm.exchange import Fault, ModelFailed
from afterwit.llm.lessons import INSTRUCTIONS, Lesson, Lessons, cited_lines
from afterwit.model.identity import Caller
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin, Retention
from afterwit.model.session import Session
from afterwit.service import language_model
from afterwit.service.remember import remember
from afterwit.service.runtime import Runtime
from afterwit.store import counters, events, jobs, llm_reading, sessions
from afterwit.store.database import Transaction

_EVENTS_AT_ONCE = 400
_CONTEXT_EVENTS = 6
# Showing the same excerpt again would fail in the same way, and cost as much.
_FAULTS_OF_THE_EXCERPT = (Fault.REFUSED, Fault.CUT_OFF, Fault.MALFORMED)
# These cost nothing and pass by themselves, and a session that has ended has no further checkpoint.
_PASSING_FAULTS = (Fault.RATE_LIMITED, Fault.UNREACHABLE)
_RETRY_SECONDS = (60, 240, 960)


def learn_with_model(runtime: Runtime, job: jobs.Job) -> None:
    """Reads one excerpt, and queues itself again for the next, so that sessions take turns."""
    if not runtime.settings.llm:
        return
    caller = job.caller
    with runtime.database.transaction() as tx:
        excerpt = _next_excerpt(tx, caller, job.subject)
    if excerpt is None:
        return
    if excerpt.worth_reading:
        try:
            answer = language_model.demand(runtime, caller, INSTRUCTIONS, excerpt.as_prompt(), Lessons)
        except ModelFailed as failure:
            if failure.fault not in _FAULTS_OF_THE_EXCERPT:
                _retry_later(runtime, job, failure)
                return
        else:
            _keep(runtime, caller, job.subject, excerpt, answer.first_few())
    with runtime.database.transaction() as tx:
        llm_reading.mark_read(tx, caller, job.subject, excerpt.up_to)
        if llm_reading.unread(tx, caller, job.subject, 1):
            jobs.enqueue(tx, caller, job.kind, job.subject)


def _retry_later(runtime: Runtime, job: jobs.Job, failure: ModelFailed) -> None:
    """Otherwise the excerpt stays unread until the session's next checkpoint."""
    retries = max(payload.get("retries", 0) for payload in job.payloads)
    if failure.fault in _PASSING_FAULTS and retries < len(_RETRY_SECONDS):
        delay = max(failure.retry_after, _RETRY_SECONDS[retries])
        with runtime.database.transaction() as tx:
            jobs.enqueue(tx, job.caller, job.kind, job.subject, {"retries": retries + 1}, delay=delay)


def _next_excerpt(tx: Transaction, caller: Caller, session_id: str) -> Excerpt | None:
    if not (unread := llm_reading.unread(tx, caller, session_id, _EVENTS_AT_ONCE)):
        return None
    first_arrival, first = next(iter(unread.items()))
    start = events.position_before(tx, caller, session_id, first.at, _CONTEXT_EVENTS - 1)
    before = events.read(tx, caller, session_id, start, _CONTEXT_EVENTS)
    context = [event for position, event in before.items() if position.arrival < first_arrival]
    judged = failures.with_true_endings([*context, *unread.values()])
    return condense(judged[: len(context)], dict(zip(unread, judged[len(context) :], strict=True)))


def _keep(runtime: Runtime, caller: Caller, session_id: str, excerpt: Excerpt, lessons: list[Lesson]) -> None:
    with runtime.database.transaction() as tx:
        session = sessions.get(tx, caller, session_id)
    if session is None:  # erased while the model was reading
        return
    fates: Counter[str] = Counter()
    keys: Counter[str] = Counter()
    for lesson in lessons:
        if not (cited := cited_lines(lesson, excerpt)):
            fates["unfounded"] += 1
        elif not runtime.settings.min_confidence <= lesson.confidence <= 1:  # no provider enforces bounds
            fates["unsure"] += 1
        elif any(line.is_new for line in cited):
            # Made of the event's key and not of the wording, which differs each time that a model is asked.
            key = f"llm:{lesson.type}:{cited[-1].event.key}"
            keys[key] += 1
            try:
                remember(runtime, caller, _draft(lesson, cited, session, f"{key}:{keys[key]}"))
                fates["kept"] += 1
            except InvalidInput:
                fates["unfounded"] += 1
    with runtime.database.transaction() as tx:
        for fate, count in sorted(fates.items()):
            counters.add(tx, caller, f"llm_drafts_{fate}", count)


def _draft(lesson: Lesson, cited: list[Line], session: Session, key: str) -> Draft:
    checkout = paths.roots(session.place.worktree)
    files = (paths.file_name(line.event.path, checkout) for line in cited if line.voice is Voice.EDIT)
    commands = [line.text for line in cited if line.voice is Voice.COMMAND]
    return Draft(
        content=paths.relative(lesson.content, checkout),
        type=MemoryType(lesson.type),
        project=session.place.project,
        origin=Origin.L1,
        retention=Retention(lesson.retention),
        importance=lesson.importance,
        confidence=lesson.confidence,
        evidence=Evidence(
            files=tuple(dict.fromkeys(filter(paths.is_inside, files))), command="".join(commands[-1:])
        ),
        session_id=session.id,
        key=key,
        said_at=cited[-1].event.at,
    )
