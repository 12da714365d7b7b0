"""What a closing answer explains: why the new code is as it is, or how the existing code works."""

import re
from collections.abc import Iterator

from afterwit.extract import paths
from afterwit.extract.prose import passages, requests
from afterwit.extract.prose.cues import Role
from afterwit.extract.prose.sections import Section
from afterwit.extract.prose.sentences import Sentence
from afterwit.extract.timeline import LONGEST_MEMORY, Timeline
from afterwit.extract.turns import Task, by_task
from afterwit.model.event import Tool
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin

TASKS_TO_LOOK_AHEAD = 5
MOST_COMPARED = 10

_ASKS_ABOUT_THE_CODE = re.compile(
    r"\b(?:why (?:is|are|does|do)|how (?:is|are|does|do)|where (?:is|are|does|do))\b", re.I
)
_GIVES_A_REASON = re.compile(
    r"\b(?:because|since|so that|otherwise|to (?:avoid|prevent))\b|[,—] so (?!I|you|that)"
)
_BEHAVES = re.compile(r"\bnow \w+s?\b|\b(?:when|if|unless|falls? back|defaults? to)\b")
_OF_THE_SESSION = re.compile(
    r"\b(?:you|your|as (?:suggested|requested)|could|already|unrelated|tests?|were)\b", re.I
)


def learn_explanations(timeline: Timeline, tasks: list[Task], known: list[Draft]) -> Iterator[Draft]:
    """What the surer rules, whose drafts are `known`, left unsaid."""
    for at, (task, learned) in enumerate(zip(tasks, by_task(tasks, known), strict=True)):
        later = tasks[at + 1 : at + 1 + TASKS_TO_LOOK_AHEAD]
        if (
            not task.closings
            or task.left_failing
            or (later and later[0].objects)
            or task.put_in_doubt_by(later)
            or task.undone_by(later)
        ):
            continue
        told = " ".join(draft.content for draft in learned[:MOST_COMPARED] if draft.confidence >= 0.5)
        if any(not paths.is_test(file) for file in task.files):
            yield from _design(timeline, task, told)
        elif not told and not task.edits:
            yield from _answer(timeline, task, later)


def _design(timeline: Timeline, task: Task, told: str) -> Iterator[Draft]:
    """The sentences of a summary that say how the new code behaves and why, without its list of changes."""
    message = task.closings[-1]
    said = message.sentences
    weights = {at: _weight(s) for at, s in enumerate(said) if passages.share_said(s.text, by=told) < 0.5}
    best = sorted(sorted((at for at in weights if weights[at] >= 2), key=lambda at: -weights[at])[:3])
    chosen = dict.fromkeys(sentence for at in best for sentence in passages.around(said, at, following=0))
    if not chosen or next(iter(chosen)).leans_back:
        return
    lead = f'For "{requests.gist(task.request, 110)}": ' if len(task.request) > 30 else ""
    text = passages.join(chosen, LONGEST_MEMORY - len(lead))
    explains = any(sentence.has(Role.REASON | Role.CONTRAST) for sentence in chosen)
    yield timeline.draft(
        MemoryType.ARCHITECTURAL_DECISION if explains else MemoryType.CODEBASE_PATTERN,
        lead + text,
        source=("design", message.event.key),
        said_at=message.event.at,
        origin=Origin.L1,
        confidence=min(0.36 + 0.04 * sum(weights[at] for at in best) - 0.08 * bool(told), 0.6),
        importance=2,
        evidence=Evidence(task.files),
    )


def _weight(sentence: Sentence) -> int:
    text = sentence.text
    fits = sentence.states and sentence.concrete and sentence.section in (None, Section.FIX, Section.LESSON)
    if not fits or len(text) < 50 or sentence.has(Role.HOUSEKEEPING) or _OF_THE_SESSION.search(text):
        return 0
    if re.match(r"(?:Fixed|Added|Updated|Created|Removed)\b", text) and not _GIVES_A_REASON.search(text):
        return 0
    marks = (sentence.has(Role.CONTRAST), sentence.has(Role.BEHAVIOUR), _BEHAVES.search(text), "`" in text)
    return 2 * bool(_GIVES_A_REASON.search(text)) + sum(map(bool, marks))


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
