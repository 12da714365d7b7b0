"""Finds where, in all that the agent said during a task, it gave the cause and the cure."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from afterwit.extract import changes, paths
from afterwit.extract.episodes import Change
from afterwit.extract.prose import passages, reports, salience
from afterwit.extract.prose.cues import Role
from afterwit.extract.prose.sections import Section
from afterwit.extract.prose.sentences import Sentence, sentences
from afterwit.extract.tasks import Task
from afterwit.extract.timeline import Run, Timeline
from afterwit.extract.turns import Message
from afterwit.model.event import Kind

LEAST_EXPLANATION = 2.0
EVENTS_READ = 40
MOST_EDITS_SHOWN = 3  # among more, there is no telling which was the cure


@dataclass(frozen=True)
class Account:
    """Sentences that give a cause or a cure, and how plainly they were marked as such."""

    message: Message
    sentences: list[Sentence]
    confidence: float


def cause_of(task: Task) -> Account | None:
    """The last account counts, and a closing one before any other: earlier ones were guesses."""
    for message in reversed(task.closings):
        if marked := _last_section(message, Section.CAUSE):
            return Account(message, marked, 0.7 if task.edits else 0.6)
        if cued := _cued(message, Role.CAUSE):
            return Account(message, cued, 0.6)
    if not (task.closings or task.verified_by):
        return None
    if task.changed and (explained := _most_telling(task)):
        return explained
    own = [message for message in task.messages if not message.event.agent]
    for message in sorted(own, key=lambda message: message.visible)[::-1]:
        if found := _last_section(message, Section.CAUSE) or _cued(message, Role.CAUSE):
            plain = "root cause" in found[0].text.lower() or found[0].section is Section.CAUSE
            overtaken = any(r.failed and r.verifies and r.position > message.position for r in task.runs)
            return Account(message, found, (0.6 if plain else 0.42) - 0.2 * overtaken)
    return None


def _most_telling(task: Task) -> Account | None:
    """Agents often give a cause with no label. Later words outweigh earlier ones."""
    reported = reports.is_fault(task.request)
    red = max((run.position for run in task.runs if run.failed and run.verifies), default=-1)
    best: tuple[float, Account] | None = None
    for message in (message for message in task.messages if message.visible):
        closes = task.closes_with(message)
        said = [s for s in message.sentences if not s.has(Role.CHANGE | Role.FIX | Role.DECISION)]
        history = next((at for at, s in enumerate(said) if s.has(Role.HISTORY) and salience.weight(s)), None)
        if closes and history is not None:  # what the code did before is a cause, whatever was asked
            chosen = salience.passage(said, history, following=1)
        elif reported:
            chosen = salience.best_passage(said)
        else:
            continue
        weight = salience.passage_weight(chosen) + 0.7 * closes - (message.position < red)
        weight -= bool(chosen) and chosen[0].leans_back
        if weight >= salience.TELLING and (best is None or weight >= best[0] - 0.5):
            best = (weight, Account(message, chosen, 0.52))
    return best[1] if best else None


def explanation_of(timeline: Timeline, failure: Run, remedy: Change) -> str:
    """What best explains a failure, of all that the agent said before the step that mended it."""
    done = remedy.command.text if isinstance(remedy, Run) else " ".join(changes.difference(remedy))
    named = passages.topic(f"{failure.verdict.error_line} {done}")
    best: tuple[float, list[Sentence]] = (LEAST_EXPLANATION, [])
    for event in timeline.events[max(failure.position, remedy.position - EVENTS_READ) : remedy.position]:
        if event.kind in (Kind.SAY, Kind.THINK) and event.agent == failure.call.agent:
            chosen = salience.best_passage(sentences(event.text))
            related = any(named & passages.topic(sentence.text) for sentence in chosen)
            weight = salience.passage_weight(chosen) + related - 2 * (event.kind is Kind.THINK)
            weight += 2 * any(sentence.has(Role.CAUSE) for sentence in chosen)
            best = (weight, chosen) if weight >= best[0] else best
    return passages.bare_cause(passages.join(best[1], 240))


def cure_of(task: Task, cause: Account | None, room: int) -> str:
    """Empty when nothing was changed, so that a proposal is not taken for a cure."""
    if not task.changed:
        return ""
    code = [edit for edit in task.edits if not paths.is_test(edit.file)] or task.edits
    if told := told_cure_of(task, cause, room):
        return told
    if len(code) > MOST_EDITS_SHOWN:
        return f"Fix: changes in {', '.join(map(paths.base_name, task.files[:4]))}."
    return f"Fix: {changes.describe(changes.net(code) or code[-1:], 60)}." if code else ""


def told_cure_of(task: Task, cause: Account | None, room: int) -> str:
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
            listed = passages.around(message.sentences, message.sentences.index(changed[0]), following=0)
            return "Fix: " + passages.join(listed if changed[0].text.endswith(":") else changed[:3], room - 5)
    about = passages.topic(" ".join(sentence.text for sentence in told))
    for message in closings[:1]:
        rest = [
            s for s in passages.statements(message.sentences) if s not in told and not (s.section or s.number)
        ]
        if related := [s for s in rest if len(about & passages.topic(s.text)) >= 2 - s.concrete]:
            return "Fix: " + passages.join(related[:2], room - 5)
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
