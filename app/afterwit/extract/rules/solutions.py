"""A task's cause and cure, in the agent's own words; or the cure that the user sent back."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from afterwit.extract import changes, checks, paths
from afterwit.extract.prose import passages, requests
from afterwit.extract.prose.cues import Role
from afterwit.extract.prose.sections import Section
from afterwit.extract.prose.sentences import Sentence
from afterwit.extract.timeline import LONGEST_MEMORY, Timeline
from afterwit.extract.turns import Message, Task
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin

TASKS_TO_LOOK_AHEAD = 4
CAUSE_ROOM = 320

_OWN_SLIP = re.compile(r"\b(?:I|[Mm]y)\b|\b[Tt]he test (?:is|was|expects)")


@dataclass(frozen=True)
class Account:
    """Sentences that give a cause or a cure, and how plainly they were marked as such."""

    message: Message
    sentences: list[Sentence]
    confidence: float


def learn_solutions(timeline: Timeline, tasks: list[Task]) -> Iterator[Draft]:
    cured = False
    for draft in reversed(list(_accounts(timeline, tasks))):
        # A diagnosis that nobody acted on stands only until the session cures something by another.
        overtaken = cured and draft.type is MemoryType.CODEBASE_PATTERN
        yield replace(draft, confidence=min(draft.confidence, 0.3)) if overtaken else draft
        cured |= draft.type is MemoryType.WORKING_SOLUTION


def _accounts(timeline: Timeline, tasks: list[Task]) -> Iterator[Draft]:
    problem = ""
    for at, task in enumerate(tasks):
        later = tasks[at + 1 : at + 1 + TASKS_TO_LOOK_AHEAD]
        if not (problem and task.complains):
            problem = task.request
        if later and later[0].complains:
            yield from _sent_back(timeline, task, problem, later[0], "Did not solve")
        elif undoing := undone_by(task, later):
            yield from _sent_back(timeline, task, problem, undoing, "Reverted as the answer to")
        elif not task.left_failing and not checks.suppresses(task.edits, _failures(task)):
            yield from _solved(timeline, task, problem)


def _failures(task: Task) -> str:
    return "\n".join(run.result.text for run in task.runs if run.failed)


def undone_by(task: Task, later: Sequence[Task]) -> Task | None:
    """The later task that reverted at least half of this one's edits."""
    made = {(edit.file, edit.old, edit.new) for edit in task.edits if not paths.is_test(edit.file)}
    for other in later if made else ():
        reverted = made & {(edit.file, edit.new, edit.old) for edit in other.edits}
        restored = " ".join(
            r.command.text for r in other.runs if re.search(r"git (?:checkout|restore)", r.call.text)
        )
        reverted |= {edit for edit in made if paths.base_name(edit[0]) in restored}
        if len(reverted) * 2 >= len(made):
            return other
    return None


def _solved(timeline: Timeline, task: Task, problem: str) -> Iterator[Draft]:
    cause = _cause(task)
    if cause is None or cause.confidence < 0.4:
        yield from _mended(timeline, task, problem)
        return
    why = passages.join(cause.sentences, CAUSE_ROOM)
    reported = bool(requests.SYMPTOM.search(problem[:600]))
    if (
        reported
        and not requests.is_document(problem)
        and passages.overlap(requests.gist(problem, 120), why) < 0.3
    ):
        why = f'Problem: "{requests.gist(problem, 120)}" {why}'
    cure = _cure(task, cause, LONGEST_MEMORY - len(why) - 10)
    check = task.verified_by
    confidence = cause.confidence + 0.1 * reported + 0.05 * bool(check)
    confidence -= 0.15 * (not cure) + passages.vagueness(cause.sentences)
    confidence -= 0.2 * (not reported and bool(_OWN_SLIP.search(why)))
    confidence -= 0.3 * (len(passages.topic(passages.join(cause.sentences, CAUSE_ROOM))) < 5)
    yield timeline.draft(
        MemoryType.WORKING_SOLUTION if cure else MemoryType.CODEBASE_PATTERN,
        f"{why} {cure}",
        source=("cause", cause.message.event.key),
        said_at=task.ended_at(cause.message.event),
        origin=Origin.L1,
        confidence=confidence,
        importance=4 if cure else 3,
        evidence=Evidence(task.files, check.command.checked if check else "", verified=bool(check and cure)),
        context=requests.gist(problem, 200),
    )


def _mended(timeline: Timeline, task: Task, problem: str) -> Iterator[Draft]:
    """No cause was given, but the user described the fault and the agent said what it changed."""
    symptom = requests.gist(problem, 280)
    cure = _told_cure(task, None, LONGEST_MEMORY - len(symptom) - 15)
    if not (cure and task.edits and requests.FAULT.search(symptom)):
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


def _cause(task: Task) -> Account | None:
    """The last account counts, and a closing one before any other: earlier ones were guesses."""
    for message in reversed(task.closings):
        if marked := _last_section(message, Section.CAUSE):
            return Account(message, marked, 0.7 if task.edits else 0.6)
        if cued := _cued(message, Role.CAUSE):
            return Account(message, cued, 0.6)
    if not task.closings:
        return None
    if task.edits and requests.FAULT.search(task.request[:600]):
        # Asked to mend a fault, agents often open their answer with its cause and no label.
        opening = passages.statements(task.closings[-1].sentences[:3])[:1]
        if any(s.has(Role.REASON) and not s.has(Role.CHANGE | Role.FIX) for s in opening):
            return Account(task.closings[-1], opening, 0.5)
    own = [message for message in task.messages if not message.event.agent]
    for message in sorted(own, key=lambda message: message.visible)[::-1]:
        if found := _last_section(message, Section.CAUSE) or _cued(message, Role.CAUSE):
            plain = "root cause" in found[0].text.lower() or found[0].section is Section.CAUSE
            overtaken = any(r.failed and r.verifies and r.position > message.position for r in task.runs)
            return Account(message, found, (0.6 if plain else 0.42) - 0.2 * overtaken)
    return None


def _cure(task: Task, cause: Account | None, room: int) -> str:
    """Empty when nothing was changed, so that a proposal is not taken for a cure."""
    if not task.edits and not any(i.changes for run in task.runs for i in run.command.invocations):
        return ""
    code = [edit for edit in task.edits if not paths.is_test(edit.file)] or task.edits
    shown = f"Fix: {changes.describe(changes.net(code[-2:]) or code[-1:], 60)}." if code else ""
    return _told_cure(task, cause, room) or shown


def _told_cure(task: Task, cause: Account | None, room: int) -> str:
    told = cause.sentences if cause else []
    closings = task.closings[::-1]
    for message in [*closings, *([cause.message] if cause else [])]:
        found = _last_section(message, Section.FIX) or _cued(message, Role.FIX, told)
        if found := [sentence for sentence in found if sentence not in told]:
            text = passages.join(found, room - 5)
            return text if found[0].has(Role.FIX) else f"Fix: {text}"
    for message in closings:
        changed = [s for s in passages.statements(message.sentences) if s.has(Role.CHANGE) and s not in told]
        if changed:
            return "Fix: " + passages.join(changed[:3], room - 5)
    return ""


def _last_section(message: Message, section: Section) -> list[Sentence]:
    """The statements of the last run of parts under such a heading."""
    stated = passages.statements(message.sentences)
    runs = [list(group) for kind, group in groupby(stated, key=lambda s: s.section) if kind is section]
    return runs[-1] if runs else []


def _cued(message: Message, role: Role, told: Sequence[Sentence] = ()) -> list[Sentence]:
    for at, sentence in enumerate(message.sentences):
        cued = sentence.has(role) or (role is Role.CAUSE and sentence.surprised and sentence.has(Role.REASON))
        fragment = sentence.number and len(sentence.text) < 60
        aside = sentence.has(Role.HOUSEKEEPING) or sentence.section in (Section.PROPOSAL, Section.OPEN)
        if cued and sentence.states and not (fragment or aside or sentence in told):
            return passages.around(message.sentences, at)
    return []


def _sent_back(timeline: Timeline, task: Task, problem: str, verdict: Task, lead: str) -> Iterator[Draft]:
    objection = verdict.turns[0].prompt
    if not (task.edits and task.closings and objection and problem):
        return
    tried = _cure(task, None, 240).removeprefix("Fix: ")
    yield timeline.draft(
        MemoryType.FAILED_APPROACH,
        f'{lead} "{requests.gist(problem, 140)}": {tried}'
        f' The user then said: "{requests.gist(objection.text, 150)}"',
        source=("undone", task.edits[0].call.key),
        said_at=objection.at,
        origin=Origin.L1,
        confidence=0.6 if requests.SYMPTOM.search(problem[:600]) and len(problem) > 20 else 0.4,
        importance=2,
        evidence=Evidence(task.files),
    )
