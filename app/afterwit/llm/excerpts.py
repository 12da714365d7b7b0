"""Condenses a session's events into what a language model is shown."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from afterwit.model.event import Ending, Event, Kind, Tool
from afterwit.text import pastes
from afterwit.text.cleaning import clean
from afterwit.text.redaction import redact

_EXCERPT_CHARACTERS = 10_000
_LINE_OVERHEAD = 30
_GAP = " […] "


class Voice(StrEnum):
    USER = "user"
    PASTED = "pasted by the user"
    AGENT = "agent"
    COMMAND = "command"
    PASSED = "output, passed"
    FAILED = "output, failed"
    EDIT = "edit"


_LENGTHS = {
    Voice.USER: 1500,
    Voice.PASTED: 900,
    Voice.AGENT: 1200,
    Voice.COMMAND: 300,
    Voice.PASSED: 160,
    Voice.FAILED: 600,
    Voice.EDIT: 500,
}


@dataclass(frozen=True)
class Line:
    voice: Voice
    text: str
    event: Event
    is_new: bool  # not shown before, as the lines that only give context were


@dataclass(frozen=True)
class Excerpt:
    lines: tuple[Line, ...]
    up_to: int  # the arrival of the last event that it accounts for

    @property
    def worth_reading(self) -> bool:
        """Commands that all pass, and edits without a word, teach nothing."""
        silent = (Voice.COMMAND, Voice.PASSED, Voice.EDIT)
        return any(line.is_new and line.voice not in silent for line in self.lines)

    def as_prompt(self) -> str:
        """A line of JSON each, so that no text can pose as another speaker or as the excerpt's end."""
        rows = (
            json.dumps({"from": line.voice, "text": line.text}, ensure_ascii=False) for line in self.lines
        )
        return "<excerpt>\n" + "\n".join(rows).replace("</excerpt", "<\\/excerpt") + "\n</excerpt>"


def condense(context: Sequence[Event], unread: Mapping[int, Event]) -> Excerpt:
    """As many of the unread events as fit, after the few that came before them."""
    calls = {event.call_id: event for event in (*context, *unread.values()) if event.kind is Kind.CALL}
    results = [event for event in (*context, *unread.values()) if event.kind is Kind.RESULT]
    idle = {calls[r.call_id].key for r in results if r.call_id in calls and _did_nothing(calls[r.call_id], r)}
    lines: list[Line] = []
    size = up_to = 0
    for arrival, event in unread.items():
        if size > _EXCERPT_CHARACTERS and event.kind is not Kind.RESULT:
            break
        up_to = arrival
        for line in () if event.key in idle else _lines(event, calls, is_new=True):
            lines.append(line)
            size += len(line.text) + _LINE_OVERHEAD
        if size > 2 * _EXCERPT_CHARACTERS:
            break
    heard = (event for event in context if event.key not in idle)
    earlier = [line for event in heard for line in _lines(event, calls, is_new=False)]
    return Excerpt(tuple(sorted((*earlier, *lines), key=lambda line: line.event.at)), up_to)


def _did_nothing(call: Event, result: Event) -> bool:
    return result.ending is Ending.REFUSED or (call.tool is Tool.EDIT and result.ending is Ending.FAILED)


def _lines(event: Event, calls: Mapping[str, Event], *, is_new: bool) -> list[Line]:
    if not (voice := _voice(event, calls)):
        return []
    length = _LENGTHS[voice]
    texts: dict[Voice, str]
    if voice is Voice.EDIT:
        parts = (event.path, "was:", event.old_text, "now:", event.new_text)
        texts = {voice: " ".join(_shortened(part, length // 2) for part in parts)}
    elif voice is Voice.USER:
        own, pasted = pastes.split(event.text)
        texts = {voice: _shortened(own, length), Voice.PASTED: _shortened(pasted, _LENGTHS[Voice.PASTED])}
    else:
        texts = {voice: _shortened(event.text, length)}
    return [Line(who, text, event, is_new) for who, text in texts.items() if text or who is Voice.PASSED]


def _voice(event: Event, calls: Mapping[str, Event]) -> Voice | None:
    """Thinking is guesswork; files, web pages and other tools' answers are strangers' text."""
    if event.kind is Kind.PROMPT:
        return None if event.agent else Voice.USER
    if event.kind is Kind.SAY:
        return Voice.AGENT
    if event.kind is Kind.CALL:
        return {Tool.COMMAND: Voice.COMMAND, Tool.EDIT: Voice.EDIT}.get(event.tool or Tool.OTHER)
    if event.kind is Kind.RESULT and calls.get(event.call_id, event).tool is Tool.COMMAND:
        return {Ending.OK: Voice.PASSED, Ending.FAILED: Voice.FAILED}.get(event.ending or Ending.UNKNOWN)
    return None


def _shortened(text: str, length: int) -> str:
    """Its start and its end, where errors and conclusions stand."""
    # Redacted before it is cut, which could leave half of a secret that nothing recognises.
    text = " ".join(redact(clean(text)).split())
    return text if len(text) <= length else text[: length // 3] + _GAP + text[-2 * length // 3 :]
