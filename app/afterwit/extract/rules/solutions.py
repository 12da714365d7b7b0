"""A task's cause and cure, in the agent's own words; or the cure that the user sent back."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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
    problem = ""
    for at, task in enumerate(tasks):
        later = tasks[at + 1 : at + 1 + TASKS_TO_LOOK_AHEAD]
        if not (problem and complains(task)):
            problem = task.request
        if later and complains(later[0]):
            yield from _sent_back(timeline, task, problem, later[0], "Did not solve")
        elif undoing := undone_by(task, later):
            yield from _sent_back(timeline, task, problem, undoing, "Reverted as the answer to")
        elif not task.left_failing and not checks.silences(task.edits[-1:]):
            yield from _solved(timeline, task, problem)


def complains(task: Task) -> bool:
    return bool(requests.STILL_BROKEN.search(task.request[:200]))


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
    if cause is None:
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
    confidence -= 0.15 * (not cure) + 0.2 * (not any(sentence.concrete for sentence in cause.sentences))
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


def _cause(task: Task) -> Account | None:
    """The last account counts, and a closing one before any other: earlier ones were guesses."""
    for message in reversed(task.closings):
        if marked := _last_section(message, Section.CAUSE):
            return Account(message, marked, 0.7 if task.edits else 0.6)
        if cued := _cued(message, Role.CAUSE):
            return Account(message, cued, 0.6)
    if not task.closings:
        return None
    for visible in (True, False):
        for message in reversed(task.messages):
            if message.visible is visible and not message.event.agent:
                if found := _last_section(message, Section.CAUSE) or _cued(message, Role.CAUSE):
                    plain = "root cause" in found[0].text.lower() or found[0].section is Section.CAUSE
                    overtaken = any(
                        r.failed and r.verifies and r.position > message.position for r in task.runs
                    )
                    return Account(message, found, (0.6 if plain else 0.42) - 0.2 * overtaken)
    return None


def _cure(task: Task, cause: Account | None, room: int) -> str:
    """Empty when nothing was changed, so that a proposal is not taken for a cure."""
    if not task.edits and not any(i.changes for run in task.runs for i in run.command.invocations):
        return ""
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
    code = [edit for edit in task.edits if not paths.is_test(edit.file)] or task.edits
    return f"Fix: {changes.describe(changes.net(code[-2:]) or code[-1:], 60)}." if code else ""


def _last_section(message: Message, section: Section) -> list[Sentence]:
    """The statements of the last run of parts under such a heading."""
    stated = passages.statements(message.sentences)
    runs = [list(group) for kind, group in groupby(stated, key=lambda s: s.section) if kind is section]
    return runs[-1] if runs else []


def _cued(message: Message, role: Role, told: Sequence[Sentence] = ()) -> list[Sentence]:
    for at, sentence in enumerate(message.sentences):
        cued = sentence.has(role) or (role is Role.CAUSE and sentence.surprised and sentence.has(Role.REASON))
        if cued and sentence.states and not sentence.has(Role.HOUSEKEEPING) and sentence not in told:
            fragment = sentence.number and len(sentence.text) < 60
            if not fragment and sentence.section not in (Section.PROPOSAL, Section.OPEN):
                return passages.around(message.sentences, at)
    return []


def _sent_back(timeline: Timeline, task: Task, problem: str, verdict: Task, lead: str) -> Iterator[Draft]:
    objection = verdict.turns[0].prompt
    if not (task.edits and task.closings and objection and problem):
        return
    tried = _cure(task, None, 240).removeprefix("Fix: ")
    yield timeline.draft(
        MemoryType.FAILED_APPROACH,
        f'{lead} "{requests.gist(problem, 140)}": {tried} The user then said: "{requests.gist(objection.text, 150)}"',
        source=("undone", task.edits[0].call.key),
        said_at=objection.at,
        origin=Origin.L1,
        confidence=0.6 if requests.SYMPTOM.search(problem[:600]) and len(problem) > 20 else 0.4,
        importance=2,
        evidence=Evidence(task.files),
    )
