"""A task's cause and cure, in the agent's own words; or the cure that the user sent back."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime

from afterwit.extract import changes, checks
from afterwit.extract.causes import cause_of, cure_of, told_cure_of
from afterwit.extract.prose import passages, reports, requests
from afterwit.extract.quoting import code
from afterwit.extract.tasks import Task
from afterwit.extract.timeline import LONGEST_MEMORY, Timeline
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin

CAUSE_ROOM = 320

_OWN_SLIP = re.compile(r"\b(?:I|[Mm]y)\b|\b[Tt]he test (?:is|was|expects)")


def learn_solutions(timeline: Timeline, tasks: list[Task], fixes: list[Draft]) -> Iterator[Draft]:
    """Where one of `fixes` already tells a task's whole story, it is given again with the cause added."""
    cured = False
    for draft in reversed(list(_accounts(timeline, tasks, fixes))):
        # A diagnosis that nobody acted on stands only until the session cures something by another.
        overtaken = cured and draft.type is MemoryType.CODEBASE_PATTERN
        yield replace(draft, confidence=min(draft.confidence, 0.3)) if overtaken else draft
        cured |= draft.type in (MemoryType.WORKING_SOLUTION, MemoryType.ERROR_FIX)


def _accounts(timeline: Timeline, tasks: list[Task], fixes: list[Draft]) -> Iterator[Draft]:
    verified = {
        fix.said_at: fix for fix in fixes if fix.type is MemoryType.ERROR_FIX and fix.confidence >= 0.5
    }
    problem = ""
    for task in tasks:
        later = task.later
        if not (problem and task.complains):
            problem = task.request
        if later and later[0].complains:
            yield from _sent_back(timeline, task, problem, later[0], "Did not solve")
        elif undoing := task.undone_by:
            yield from _sent_back(timeline, task, problem, undoing, "Reverted as the answer to")
        elif task.in_doubt:
            continue
        elif fix := _only_fix(task, verified):
            yield _with_cause(timeline, fix, task)
        elif not task.left_failing and not checks.suppresses(task.edits, _failures(task)):
            yield from _solved(timeline, task, problem)


def _only_fix(task: Task, verified: dict[datetime | None, Draft]) -> Draft | None:
    fix = next((verified[run.result.at] for run in task.runs if run.result.at in verified), None)
    whole = fix and len(task.edits) <= changes.MOST_QUOTED and set(task.files) <= set(fix.evidence.files)
    return fix if whole else None


def _with_cause(timeline: Timeline, fix: Draft, task: Task) -> Draft:
    room = LONGEST_MEMORY - len(f"{fix.content} Cause: ")
    cause = cause_of(task)
    if cause is None or cause.confidence < 0.5 or room < 80 or " Cause: " in fix.content:
        return fix
    why = passages.bare_cause(passages.join(cause.sentences, room))
    return replace(fix, content=timeline.relative(f"{fix.content} Cause: {why}"))


def _failures(task: Task) -> str:
    return "\n".join(run.result.text for run in task.runs if run.failed)


def _solved(timeline: Timeline, task: Task, problem: str) -> Iterator[Draft]:
    cause = cause_of(task)
    if cause is None or cause.confidence < 0.4:
        yield from _mended(timeline, task, problem)
        return
    why = passages.join(cause.sentences, CAUSE_ROOM)
    reported = bool(requests.SYMPTOM.search(problem[: reports.OPENING])) or reports.is_fault(problem)
    symptom = reports.symptom(problem, 150)
    if reported and len(passages.topic(symptom)) > 2 and passages.share_said(symptom, by=why) < 0.5:
        why = f'Problem: "{symptom}" {why}'
    cure = cure_of(task, cause, LONGEST_MEMORY - len(why) - 10)
    check = task.verified_by
    confidence = cause.confidence + 0.1 * reported + 0.05 * bool(check)
    confidence -= 0.1 * (not cure) + passages.vagueness(cause.sentences)
    confidence -= 0.2 * (not reported and bool(_OWN_SLIP.search(why)))
    confidence -= 0.3 * (len(passages.topic(passages.join(cause.sentences, CAUSE_ROOM))) < 5)
    content = f"{why} {cure}"
    if proof := _proof(task):
        content += proof if len(content + proof) <= LONGEST_MEMORY else ""
    yield timeline.draft(
        MemoryType.WORKING_SOLUTION if cure else MemoryType.CODEBASE_PATTERN,
        content,
        source=("cause", cause.message.event.key),
        said_at=task.ended_at(cause.message.event),
        origin=Origin.L1,
        confidence=confidence,
        importance=4 if cure else 3,
        evidence=Evidence(task.files, check.command.checked if check else "", verified=bool(check and cure)),
        context=requests.gist(problem, 200),
    )


def _proof(task: Task) -> str:
    """The check that showed the fault and passed in the end."""
    failed = {run.command.checked for run in task.runs if run.failed and run.verifies}
    shown = next((r for r in reversed(task.runs) if r.passed and r.command.checked in failed), None)
    return f" Checked with {code(shown.command.checked, 80)}." if shown else ""


def _mended(timeline: Timeline, task: Task, problem: str) -> Iterator[Draft]:
    """No cause was given, but the user described the fault and the agent said what it changed."""
    symptom = reports.symptom(problem, 280)
    cure = told_cure_of(task, None, LONGEST_MEMORY - len(symptom) - 15)
    if not (cure and task.edits and (requests.FAULT.search(symptom) or reports.pasted_error(problem))):
        return
    check = task.verified_by
    telling = len(passages.topic(symptom)) >= 6 and len(passages.topic(cure)) >= 8
    yield timeline.draft(
        MemoryType.WORKING_SOLUTION,
        f'Problem: "{symptom}" {cure}',
        source=("mended", task.edits[0].call.key),
        said_at=task.ended_at(task.edits[0].result),
        origin=Origin.L1,
        confidence=0.3 + 0.22 * telling + 0.08 * bool(check),
        evidence=Evidence(task.files, check.command.checked if check else "", verified=bool(check)),
    )


def _sent_back(timeline: Timeline, task: Task, problem: str, verdict: Task, lead: str) -> Iterator[Draft]:
    objection = verdict.turns[0].prompt
    if not (task.edits and task.closings and objection and problem):
        return
    tried = cure_of(task, None, 240).removeprefix("Fix: ")
    yield timeline.draft(
        MemoryType.FAILED_APPROACH,
        f'{lead} "{requests.gist(problem, 140)}": {tried}'
        f' The user then said: "{requests.gist(objection.text, 150)}"',
        source=("undone", task.edits[0].call.key),
        said_at=objection.at,
        origin=Origin.L1,
        confidence=0.6 if reports.is_fault(problem) and len(problem) > 20 else 0.4,
        importance=2,
        evidence=Evidence(task.files),
    )
