"""Reads a session's events in windows of a bounded size, so that work and memory do not grow with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from afterwit.domain.event import Event
from afterwit.domain.identity import Caller
from afterwit.runtime.runtime import Runtime
from afterwit.store.capture import events

FOREVER = datetime(9999, 1, 1, tzinfo=UTC)
RECENT = 200  # events before the new ones that a job reads, unless it reads far back
FAR_BACK = 2000
_WINDOW = 3000
_MARGIN = 500  # events at a window's edges that only give context


@dataclass(frozen=True)
class Window:
    """A run of events, of which only those from `since` to `until` are learned from; the rest are context."""

    events: Sequence[Event]
    since: datetime
    until: datetime
    is_short: bool  # it leaves out earlier events that could change what the rules find


def read_windows(
    runtime: Runtime, caller: Caller, session_id: str, since: datetime, back: int
) -> Iterator[Window]:
    """Yield overlapping windows from `back` events before `since` to the session's end."""
    with runtime.database.autocommit() as tx:
        start = events.find_position_before(tx, caller, session_id, since, back)
    margin = 0 if start == events.BEGINNING else min(back // 2, _MARGIN)
    while True:
        with runtime.database.autocommit() as tx:
            found = events.read(tx, caller, session_id, start, _WINDOW)
        if not found:
            return
        positions, is_last = list(found), len(found) < _WINDOW
        first = positions[margin if len(found) > margin else 0]
        until = FOREVER if is_last else positions[-_MARGIN].at
        yield Window(list(found.values()), first.at, until, is_short=0 < margin < _MARGIN)
        if is_last:
            return
        start, margin = positions[-2 * _MARGIN], _MARGIN
