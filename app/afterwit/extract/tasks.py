"""Tasks: a request with the "yes, go on" turns after it, and whether what it did still stands."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from afterwit.extract import checks, paths
from afterwit.extract.prose import passages, reports, requests
from afterwit.extract.timeline import Edit, Run, Step
from afterwit.extract.turns import Message, Turn
from afterwit.model.event import Event
from afterwit.model.memory import Draft

TASKS_TO_LOOK_AHEAD = 4

_NOT_ITS_DOING = re.compile(r"(?i)pre-?existing|unrelated|already fail|not related")


@dataclass
class Task:
    turns: list[Turn]
    later: Sequence[Task] = field(default=(), repr=False, compare=False)  # the next few

    @cached_property
    def request(self) -> str:
        return self.turns[0].request

    @cached_property
    def complains(self) -> bool:
        """It opens with the user saying that the last fix did not work."""
        return requests.complains(self.request)

    @cached_property
    def objects(self) -> bool:
        return self.complains or bool(requests.OBJECTS.match(self.request))

    @cached_property
    def messages(self) -> list[Message]:
        return [message for turn in self.turns for message in turn.messages]

    @cached_property
    def plan(self) -> Event | None:
        """The last plan that the user approved, or the one that they pasted."""
        approved = [plan for turn in self.turns for plan in turn.plans]
        prompt = self.turns[0].prompt
        return approved[-1] if approved else prompt if prompt and requests.is_document(prompt.text) else None

    @cached_property
    def closings(self) -> list[Message]:
        return [closing for turn in self.turns if (closing := turn.closing)]

    @cached_property
    def edits(self) -> list[Edit]:
        return [edit for turn in self.turns for edit in turn.edits]

    @cached_property
    def runs(self) -> list[Run]:
        return [step for turn in self.turns for step in turn.steps if isinstance(step, Run)]

    @cached_property
    def first_step(self) -> Step | None:
        return next((step for turn in self.turns for step in turn.steps), None)

    @cached_property
    def changed(self) -> bool:
        """By an edit or by a command."""
        return bool(self.edits) or any(i.changes for run in self.runs for i in run.command.invocations)

    @cached_property
    def files(self) -> tuple[str, ...]:
        """What it edited, code before tests."""
        return tuple(sorted(dict.fromkeys(edit.file for edit in self.edits), key=paths.is_test))

    @cached_property
    def verified_by(self) -> Run | None:
        """The last check, if it passed after the last edit."""
        last = next((run for run in reversed(self.runs) if run.verifies), None)
        edited = max((edit.position for edit in self.edits if not paths.is_prose(edit.file)), default=-1)
        return last if last and last.passed and last.position > edited else None

    @cached_property
    def left_failing(self) -> bool:
        """Its last check failed, and the answer does not put that down to something else."""
        last = next((run for run in reversed(self.runs) if run.verifies and not checks.is_misrun(run)), None)
        excused = any(_NOT_ITS_DOING.search(closing.event.text) for closing in self.closings[-1:])
        return bool(last and last.failed and not excused)

    @cached_property
    def stands(self) -> bool:
        """Nothing that followed speaks against what it did."""
        return not (self.left_failing or self.in_doubt or self.undone_by)

    @cached_property
    def in_doubt(self) -> bool:
        """The user says that it did not work, or reports a fault in what nothing had checked."""
        if not self.later:
            return False
        report = self.later[0].request
        if self.later[0].complains or requests.DOUBTS.match(report):
            return True
        if reports.pasted_error(self.request) and reports.pasted_error(report):  # another error is progress
            return any(reports.shows_the_same_error(self.request, task.request) for task in self.later)
        answer = " ".join(closing.event.text for closing in self.closings[-1:])
        named = passages.topic(report[: reports.OPENING])
        shared = named & passages.topic(answer)
        needed = 2 if reports.pasted_error(report) else max(2, len(named) // 4)
        return reports.is_fault(report) and len(shared) >= needed and not self.verified_by

    @cached_property
    def undone_by(self) -> Task | None:
        """The later task that reverted at least half of this one's edits."""
        made = {(edit.file, edit.old, edit.new) for edit in self.edits if not paths.is_test(edit.file)}
        for other in self.later if made else ():
            reverted = made & {(edit.file, edit.new, edit.old) for edit in other.edits}
            invocations = (i for run in other.runs if run.passed for i in run.command.invocations)
            restored = {
                t for i in invocations if i.name in ("git checkout", "git restore") for t in i.targets
            }
            reverted |= {edit for edit in made if edit[0] in restored}
            if len(reverted) * 2 >= len(made):
                return other
        return None

    def closes_with(self, message: Message) -> bool:
        at = bisect_right(self.closings, message.position, key=lambda closing: closing.position)
        return bool(at) and self.closings[at - 1] is message

    def ended_at(self, otherwise: Event) -> datetime:
        return max([otherwise.at, *(closing.event.at for closing in self.closings[:1])])


def tasks(found: list[Turn]) -> list[Task]:
    gathered: list[Task] = []
    for turn in found:
        goes_on = turn.prompt and (
            turn.prompt.call_id or (len(turn.request) < 160 and _goes_on(turn.request))
        )
        if gathered and goes_on:
            gathered[-1].turns.append(turn)
        else:
            gathered.append(Task([turn]))
    for at, task in enumerate(gathered):
        task.later = gathered[at + 1 : at + 1 + TASKS_TO_LOOK_AHEAD]
    return gathered


def by_task(work: list[Task], drafts: Sequence[Draft]) -> list[list[Draft]]:
    """The drafts that each task gave rise to."""
    starts = [prompt.at for task in work[1:] if (prompt := task.turns[0].prompt)]
    found: list[list[Draft]] = [[] for _ in work]
    for draft in drafts:
        found[bisect_right(starts, draft.said_at) if draft.said_at else -1].append(draft)
    return found


def _goes_on(request: str) -> bool:
    return bool(requests.GO_AHEAD.match(request)) and not requests.complains(request)
