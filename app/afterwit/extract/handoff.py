"""A session's final state, for whoever carries on."""

from collections.abc import Iterable, Sequence

from afterwit.extract import paths
from afterwit.extract.episodes import Episode, episodes
from afterwit.extract.quoting import code
from afterwit.extract.timeline import Timeline
from afterwit.extract.todos import open_todos
from afterwit.model.event import Event
from afterwit.model.identity import Place
from afterwit.model.memory import Draft, MemoryType
from afterwit.model.session import HandoffDraft, SessionOutcome
from afterwit.text.cleaning import one_line

MOST_ITEMS = 5
MOST_FILES = 20
LONGEST_ITEM = 300


def summarise(events: Sequence[Event], place: Place, drafts: Sequence[Draft]) -> HandoffDraft | None:
    """None for a session that did nothing."""
    timeline = Timeline(events, place)
    files = tuple(dict.fromkeys(e.file for e in reversed(timeline.edits) if not paths.is_scratch(e.file)))
    worked = [run for run in timeline.runs if run.command.checks and (run.passed or run.failed)]
    todos, _ = open_todos(timeline)
    if not (files or worked or todos):
        return None
    red = [e for e in episodes(timeline) if not e.passed and e.last.command.checks[-1].verifies]
    return HandoffDraft(
        goal=one_line(timeline.goal or "Work on " + ", ".join(files[:3]), LONGEST_ITEM),
        outcome=_outcome(timeline, red, todos),
        what_worked=_items(d.content for d in drafts if d.type is MemoryType.ERROR_FIX),
        what_failed=_items(map(_still_failing, red)),
        files=files[:MOST_FILES],
        next_steps=_items(todos),
    )


def _outcome(timeline: Timeline, red: list[Episode], todos: list[str]) -> SessionOutcome:
    last_edit = max((e.position for e in timeline.edits if not paths.is_prose(e.file)), default=-1)
    green = [run for run in timeline.runs if run.passed and any(c.verifies for c in run.command.checks)]
    if red:
        return SessionOutcome.PARTIAL_MINUS if green else SessionOutcome.FAILED
    if not green or green[-1].position < last_edit:
        return SessionOutcome.UNKNOWN
    return SessionOutcome.PARTIAL_PLUS if todos else SessionOutcome.SUCCEEDED


def _still_failing(episode: Episode) -> str:
    return f"{code(episode.last.command.checked)} fails with {code(episode.last.verdict.error_line, 160)}"


def _items(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(one_line(text, LONGEST_ITEM) for text in texts))[-MOST_ITEMS:]
