"""What a closing answer explains: why the new code is as it is, or how the existing code works."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from afterwit.extract.prose import passages, requests
from afterwit.extract.prose.cues import Role
from afterwit.extract.prose.sections import Section
from afterwit.extract.timeline import Timeline
from afterwit.extract.turns import Task
from afterwit.model.event import Tool
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin

TASKS_TO_LOOK_AHEAD = 5

_ASKS_ABOUT_THE_CODE = re.compile(
    r"\b(?:why (?:is|are|does|do)|how (?:is|are|does|do)|where (?:is|are|does|do))\b", re.I
)
_GIVES_A_REASON = re.compile(
    r"\b(?:because|since|so that|otherwise|to (?:avoid|prevent))\b|[,—] so (?!I|you|that)"
)
_OF_THE_SESSION = re.compile(
    r"\b(?:you|your|as (?:suggested|requested)|would|could|already|unrelated|existing tests?)\b", re.I
)


def learn_explanations(timeline: Timeline, tasks: list[Task], known: list[Draft]) -> Iterator[Draft]:
    """For the tasks of which the surer rules, whose drafts are `known`, made nothing."""
    explained = sorted(
        d.said_at for d in known if d.said_at and d.origin is Origin.L1 and d.confidence >= 0.5
    )
    for at, task in enumerate(tasks):
        later = tasks[at + 1 : at + 1 + TASKS_TO_LOOK_AHEAD]
        if not task.closings or (later and later[0].objects):
            continue
        start = bisect_left(explained, task.messages[0].event.at)
        if start < len(explained) and explained[start] <= task.closings[-1].event.at:
            continue
        yield from _rationale(timeline, task) if task.edits else _answer(timeline, task, later)


def _rationale(timeline: Timeline, task: Task) -> Iterator[Draft]:
    message = task.closings[-1]
    said = message.sentences
    found = [
        passages.around(said, at, following=1)
        for at, sentence in enumerate(said)
        if sentence.states
        and sentence.concrete
        and sentence.section in (None, Section.FIX, Section.LESSON)
        and not sentence.has(Role.HOUSEKEEPING)
        and _GIVES_A_REASON.search(sentence.text)
        and not _OF_THE_SESSION.search(sentence.text)
    ]
    chosen = [sentence for passage in found if not passage[0].leans_back for sentence in passage]
    if not chosen or task.left_failing:
        return
    lead = f'For "{requests.gist(task.request, 100)}": ' if len(task.request) > 30 else ""
    text = passages.join(dict.fromkeys(chosen), 590 - len(lead))
    yield timeline.draft(
        MemoryType.ARCHITECTURAL_DECISION,
        lead + text,
        source=("rationale", message.event.key),
        said_at=message.event.at,
        origin=Origin.L1,
        confidence=0.51 if len(passages.topic(text)) >= 12 else 0.35,
        evidence=Evidence(task.files),
    )


def _answer(timeline: Timeline, task: Task, later: list[Task]) -> Iterator[Draft]:
    """A short answer from reading the code, as long as the session did not go on to change that code."""
    question = requests.gist(task.request, 160)
    read = [step.call.path for turn in task.turns for step in turn.steps if step.call.tool is Tool.READ]
    message = task.closings[0]
    said = [s for s in passages.statements(message.sentences[:6]) if s.section is None]
    if not (read and said and _ASKS_ABOUT_THE_CODE.search(question)):
        return
    text = passages.join(said[:4], 590 - len(question))
    changed = any(edit.call.path in read for other in later for edit in other.edits)
    sound = said[0] is message.sentences[0] and said[0].concrete and len(passages.topic(text)) >= 10
    yield timeline.draft(
        MemoryType.CODEBASE_PATTERN,
        f"{passages.closed(question)} {text}",
        source=("answer", message.event.key),
        said_at=message.event.at,
        origin=Origin.L1,
        confidence=0.55 if sound and not changed else 0.35,
        evidence=Evidence(tuple(map(timeline.file_name, read))),
    )
