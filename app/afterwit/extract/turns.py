"""A session as a dialogue: turns, and tasks that gather a request with the "yes, go on" after it."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from afterwit.extract import paths
from afterwit.extract.prose import passages, requests
from afterwit.extract.prose.sentences import Sentence, sentences
from afterwit.extract.timeline import Edit, Run, Step, Timeline
from afterwit.model.event import Ending, Event, Kind
from afterwit.model.memory import Draft

_PASTED_ERROR = re.compile(r"Error\b|ERR(?:OR)?_|_ERROR|\b(?:404|500|502)\b")


@dataclass(frozen=True)
class Message:
    """Something that the agent said or thought."""

    position: int
    event: Event

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        return sentences(self.event.text)

    @cached_property
    def visible(self) -> bool:
        return self.event.kind is Kind.SAY and not self.event.agent


@dataclass
class Turn:
    position: int
    prompt: Event | None  # None before the window's first prompt
    messages: list[Message] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    interrupted: bool = False

    @cached_property
    def request(self) -> str:
        return self.prompt.text if self.prompt else ""

    @cached_property
    def closing(self) -> Message | None:
        """The answer that ended the turn; None while the agent is at work or if it was cut short."""
        last = next((message for message in reversed(self.messages) if message.visible), None)
        acted = max((step.position for step in self.steps if not step.call.agent), default=-1)
        return last if last and last.position > acted else None

    @cached_property
    def conceded(self) -> bool:
        """The agent's first words granted the user's point."""
        first = next((message for message in self.messages if message.visible), None)
        return bool(first and requests.CONCEDES.match(first.event.text))

    @cached_property
    def refused(self) -> Step | None:
        """The call that the user stopped, if that is how the turn ended."""
        return self.steps[-1] if self.steps and self.steps[-1].result.ending is Ending.REFUSED else None

    @cached_property
    def edits(self) -> list[Edit]:
        return [step for step in self.steps if isinstance(step, Edit) and not paths.is_scratch(step.file)]


@dataclass
class Task:
    turns: list[Turn]

    @cached_property
    def request(self) -> str:
        return self.turns[0].request

    @cached_property
    def complains(self) -> bool:
        """It opens with the user saying that the last fix did not work."""
        return bool(requests.STILL_BROKEN.search(self.request[:200]))

    @cached_property
    def objects(self) -> bool:
        return self.complains or bool(requests.OBJECTS.match(self.request))

    @cached_property
    def messages(self) -> list[Message]:
        return [message for turn in self.turns for message in turn.messages]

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
        return next((run.failed for run in reversed(self.runs) if run.verifies), False)

    def put_in_doubt_by(self, later: Sequence[Task]) -> bool:
        """The next request says that it did not work, or reports a fault in what nothing had checked."""
        if not later:
            return False
        report = later[0].request[:600]
        shared = passages.topic(report) & passages.topic(" ".join(c.event.text for c in self.closings[-1:]))
        faulty = requests.FAULT.search(report) or _PASTED_ERROR.search(report)
        return later[0].complains or bool(faulty and len(shared) >= 2 and not self.verified_by)

    def undone_by(self, later: Sequence[Task]) -> Task | None:
        """The later task that reverted at least half of this one's edits."""
        made = {(edit.file, edit.old, edit.new) for edit in self.edits if not paths.is_test(edit.file)}
        for other in later if made else ():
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


def turns(timeline: Timeline) -> list[Turn]:
    found = [Turn(-1, None), *(Turn(position, prompt) for position, prompt in timeline.prompts)]
    starts = [turn.position for turn in found]
    for position, event in enumerate(timeline.events):
        turn = found[bisect_right(starts, position) - 1]
        if event.kind in (Kind.SAY, Kind.THINK):
            turn.messages.append(Message(position, event))
        turn.interrupted |= event.kind is Kind.INTERRUPT
    for step in timeline.steps:
        found[bisect_right(starts, step.position) - 1].steps.append(step)
    return found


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
    return gathered


def by_task(work: list[Task], drafts: Sequence[Draft]) -> list[list[Draft]]:
    """The drafts that each task gave rise to."""
    starts = [prompt.at for task in work[1:] if (prompt := task.turns[0].prompt)]
    found: list[list[Draft]] = [[] for _ in work]
    for draft in drafts:
        found[bisect_right(starts, draft.said_at) if draft.said_at else -1].append(draft)
    return found


def _goes_on(request: str) -> bool:
    return bool(requests.GO_AHEAD.match(request)) and not requests.STILL_BROKEN.search(request)
