"""Writes down what an agent did between each prompt and its answer, in passages that outlive the events."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from uuid import uuid4

from afterwit.domain.event import CallEnding, Event, EventKind, ToolKind
from afterwit.domain.history import Passage
from afterwit.extract import authorship
from afterwit.extract.output import diagnostics, failures
from afterwit.extract.session.timeline import Edit, Run, Step, Timeline
from afterwit.markdown.chunks import join_parts
from afterwit.text.budget import estimate_tokens
from afterwit.text.cleaning import one_line

_PASSAGE_TOKENS = 420
_REQUEST, _COMMAND, _ERROR = 200, 400, 400  # characters
_SHORTEST_REQUEST = 40  # bytes
_LAST_LINE = 100
_EMBEDDED_CHARACTERS = 600
_PROSE = re.compile(r"^(?:Asked|Said|Plan|Failed|Refused): .*(?:\n  .*)*", re.MULTILINE)
_CALL = re.compile(r"^(Ran|Failed|Edited): (.*)((?:\n  .*)*)", re.MULTILINE)


@dataclass(frozen=True)
class _Line:
    """A remark or a tool call. Only its first line is not indented, so that no text can pose as another."""

    key: str
    at: datetime
    text: str
    step: Step | None = None


def cut_passages(timeline: Timeline, previous: Passage | None = None) -> Iterator[Passage]:
    """Yield the timeline's passages. `previous` is the last one that began before the timeline does."""
    steps = {step.call.call_id: step for step in timeline.steps}
    request = task = previous.request if previous else ""
    lines: list[_Line] = []
    remarks: list[Event] = []
    for event in timeline.events:
        if event.kind is EventKind.PROMPT:
            yield from _pack(timeline, lines, request, previous)
            lines, remarks = [], []  # what the agent said last is its answer, which is a turn
            words = authorship.read_message(event.text).own or event.text
            request = summarise_request(words, task)
            task = task if task and _is_short(words) else request
        elif event.kind is EventKind.SAY and not event.agent:
            remarks.append(event)
        elif event.kind is EventKind.THINK and event.call_id:
            lines += _describe_remark(timeline, "Plan", event)
        elif event.kind is EventKind.CALL:
            if not event.agent:
                lines += (line for each in remarks for line in _describe_remark(timeline, "Said", each))
                remarks = []
            if (step := steps.get(event.call_id)) and (text := _describe_step(timeline, step)):
                lines.append(_Line(event.key, event.at, text, step))
    yield from _pack(timeline, lines, request, previous)


def skip_to_task(events: Sequence[Event], at: datetime) -> Sequence[Event]:
    """Return the events from the last prompt up to this time that names a task, unlike "yes" or "go on".

    What came before that prompt has no bearing on the passages after it.
    """
    for position, event in reversed(list(enumerate(events))):
        is_earlier_prompt = event.kind is EventKind.PROMPT and event.at <= at
        if is_earlier_prompt and not _is_short(authorship.read_message(event.text).own or event.text):
            return events[position:]
    return events


def summarise_request(prompt: str, task: str) -> str:
    """Return the start of a prompt. One as short as "yes, do that" follows the start of the earlier task."""
    request = one_line(prompt, _REQUEST)
    return (
        f"{one_line(task, _REQUEST - len(request))} Then: {request}"
        if task and _is_short(prompt)
        else request
    )


def _is_short(prompt: str) -> bool:
    return len(prompt.encode()) < _SHORTEST_REQUEST


def _went_wrong(step: Step) -> bool:
    return step.was_unsuccessful or (isinstance(step, Run) and step.failed)


def select_text_to_embed(rendered: str) -> str:
    """Return as much of a passage as is embedded: its request, remarks and failures before its other calls.

    Keyword search finds every command and path. Embedding them all would take most of the model's time.
    """
    return "\n".join([*_PROSE.findall(rendered), _PROSE.sub("", rendered).strip()])[:_EMBEDDED_CHARACTERS]


def read_calls(content: str, at: datetime) -> Iterator[tuple[Event, Event]]:
    """Yield the commands and edits that a passage's content names, each as a call and its result."""
    for label, text, indented in _CALL.findall(content):
        is_edit, ending = label == "Edited", CallEnding.FAILED if label == "Failed" else CallEnding.OK
        tool, command, path = (ToolKind.EDIT, "", text) if is_edit else (ToolKind.COMMAND, text, "")
        output = indented.replace("\n  ", "\n").strip()
        yield (
            Event(EventKind.CALL, "", at, command, tool=tool, path=path),
            Event(EventKind.RESULT, "", at, output, tool=tool, ending=ending),
        )


def _pack(
    timeline: Timeline, lines: Sequence[_Line], request: str, previous: Passage | None
) -> Iterator[Passage]:
    """Yield one exchange's lines as passages. A line that repeats the one before it is left out."""
    groups: list[list[_Line]] = []
    room = 0
    for text, repeats in groupby(lines, lambda line: line.text):
        line, cost = next(repeats), estimate_tokens(text)
        if previous and line.at <= previous.ended_at:
            continue
        if cost > room:
            groups.append([])
            room = _PASSAGE_TOKENS
        groups[-1].append(line)
        room -= cost
    for group in groups:
        content = "\n".join(line.text for line in group)
        files = tuple(dict.fromkeys(line.step.file for line in group if isinstance(line.step, Edit)))
        failed = any(line.step and _went_wrong(line.step) for line in group)
        times = [line.at for line in group]
        yield Passage(
            uuid4(),
            timeline.session_id,
            group[0].key,
            request,
            content,
            files,
            failed,
            min(times),
            max(times),
        )


def _describe_remark(timeline: Timeline, label: str, event: Event) -> Iterator[_Line]:
    pieces = join_parts([timeline.make_relative(event.text)], _PASSAGE_TOKENS)
    for number, piece in enumerate(pieces):
        yield _Line(f"{event.key}##{number}" if number else event.key, event.at, _indent(f"{label}: {piece}"))


def _describe_step(timeline: Timeline, step: Step) -> str:
    """Return an edited file, or a command with how it ended; for any other step, ""."""
    if isinstance(step, Edit):
        return f"Edited: {one_line(step.file, _COMMAND)}"
    if not isinstance(step, Run):
        return ""
    output = "\n".join(diagnostics.list_lines(timeline.make_relative(step.result.text)))
    command = _shorten(timeline.make_relative(step.call.text), _COMMAND)
    if step.result.ending is CallEnding.REFUSED:
        return f"Refused: {command}"
    if step.failed:
        return _indent(f"Failed: {command}\n{_select_error_lines(step, output)}")
    result = one_line(output.rpartition("\n")[2], _LAST_LINE) if step.verifies else ""
    return _indent(f"Ran: {command}\n{result}")


def _select_error_lines(run: Run, output: str) -> str:
    """Return a short output whole. Of a long one, return the error, other errors, and the last line."""
    if len(output) <= _ERROR:
        return output
    *lines, last = (one_line(line, failures.LONGEST_ERROR) for line in output.split("\n"))
    chosen = [run.verdict.error_line]
    for line in lines:
        if sum(map(len, chosen)) >= _ERROR:
            break
        found = diagnostics.diagnose(line)
        if found and found.certain and not any(found.message in each for each in chosen):
            chosen.append(line)
    return "\n".join(dict.fromkeys([*chosen, last.strip("= ")]))


def _shorten(command: str, length: int) -> str:
    """Return a command on one line. A long one keeps both ends, since a script is often run after it."""
    line = " ".join(command.split())
    if len(line) <= length:
        return line
    return f"{one_line(line, 2 * length // 3)} {line[-length // 3 :].partition(' ')[2]}"


def _indent(text: str) -> str:
    return "\n  ".join(line.rstrip() for line in text.splitlines() if line.strip())
