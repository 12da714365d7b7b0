"""Work that waits for the service: hook calls that it missed, and transcripts that are due to be sent.

Each entry is one file, named `<time>-<process>-<size>.<kind>`, so a listing gives order, age and size.
The ending is also its format's version: a release that changes what a kind holds gives it a new ending.
Entries are not synced: behind another writer that can take a second, and no signal cuts it short.
"""

from __future__ import annotations

import os
import time

from afterwit.client.config import Config
from afterwit.client.home import (
    DRAFT,
    SPOOL_FOLDER,
    fingerprint,
    private_folder,
    read_line,
    remove,
    write_private,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from afterwit.client.home import Folder

CALL = ".json"  # the redacted body of a POST /api/hooks
SEND = ".send"  # asks the sender to read a transcript; holds no text from it
MOST_ENTRIES = 5_000
MOST_BYTES = 50 << 20
_OVERFLOW_FILE = "overflowed"
_LOSS_FILE = "lost"
_HANG_FILE = "hung"
_REMINDER_FILE = "reminded"
_LOCK_FILE = "sender.lock"
_OWED_START = "start."
_SECONDS_A_START_IS_OWED = 7 * 24 * 3600
_SECONDS_A_DRAFT_IS_KEPT = 3600
_SECONDS_OF_A_HANG = 30
_SECONDS_BETWEEN_REMINDERS = 3600


def count(home: Folder) -> int:
    """What this home's service has yet to receive, transcripts on their way included."""
    return len(Spool(home).entries())


def age(entry: str) -> float:
    """Seconds since the entry was written."""
    return time.time() - int(os.path.basename(entry)[:20]) / 1e9


def _size(entry: str) -> int:
    return int(entry[entry.rindex("-") + 1 : entry.rindex(".")])


def _is_entry(name: str) -> bool:
    return name.count("-") == 2 and name[20:21] == "-" and name[:-5].replace("-", "").isdecimal()


class Spool:
    def __init__(self, home: Folder, url: str = "") -> None:
        """`url` names a service other than the home's own. Each has a spool of its own."""
        self.home = home
        self._name = f"{SPOOL_FOLDER}-{fingerprint(url)}" if url else SPOOL_FOLDER
        self.folder = os.path.join(home, self._name)

    @classmethod
    def of(cls, config: Config) -> Spool:
        return cls(config.home, "" if config.is_own_address() else config.url)

    def entries(self, kind: str | tuple[str, ...] = (CALL, SEND)) -> list[str]:
        """Their paths, oldest first."""
        try:
            names = os.listdir(self.folder)
        except OSError:
            return []
        return [f"{self.folder}/{name}" for name in sorted(names) if name.endswith(kind) and _is_entry(name)]

    def count_from_newer_release(self) -> int:
        """Entries with an ending that this release does not know. They are left for one that does."""
        try:
            names = os.listdir(self.folder)
        except OSError:
            return 0
        stems_and_endings = (name.partition(".")[::2] for name in names if not name.endswith(DRAFT))
        return sum(
            _is_entry(stem + CALL) and f".{end}" not in (CALL, SEND) for stem, end in stems_and_endings
        )

    def add(self, kind: str, data: bytes) -> None:
        """Past the bounds the oldest entries go: they are the likeliest to be in a transcript as well."""
        private_folder(self.home, self._name)
        write_private(f"{self.folder}/{time.time_ns():020d}-{os.getpid()}-{len(data)}{kind}", data)
        entries = self.entries()
        total, dropped = sum(map(_size, entries)), 0
        while len(entries) - dropped > MOST_ENTRIES or total > MOST_BYTES:
            total -= _size(entries[dropped])
            remove(entries[dropped])
            dropped += 1
        if dropped:
            self._mark(_OVERFLOW_FILE)

    def _sweep(self) -> None:
        """Remove the starts that nobody came back for, and the drafts of hooks that were killed."""
        for name in os.listdir(self.folder):
            if name.startswith(_OWED_START) or name.endswith(DRAFT):
                lifetime = _SECONDS_A_DRAFT_IS_KEPT if name.endswith(DRAFT) else _SECONDS_A_START_IS_OWED
                if not self._is_marked(name, lifetime):
                    self._unmark(name)

    def note_loss(self) -> None:
        """Something that was meant for the service was damaged, or made it fail, and was dropped."""
        self._mark(_LOSS_FILE)

    def take_loss(self) -> bool:
        return self._unmark(_LOSS_FILE)

    def take_overflow(self) -> bool:
        """Whether entries were dropped since this was last asked."""
        return self._unmark(_OVERFLOW_FILE)

    def note_hang(self) -> None:
        """The service took a call and gave no answer: the next hooks will hardly wait for it."""
        self._mark(_HANG_FILE)

    def clear_hang(self) -> None:
        self._unmark(_HANG_FILE)

    def service_hangs(self) -> bool:
        return self._is_marked(_HANG_FILE, _SECONDS_OF_A_HANG)

    def owe_start(self, session_id: str, source: str) -> None:
        """The service missed a session's start, so that session has been told nothing yet."""
        self._mark(
            _OWED_START + fingerprint(session_id), (source or "startup")[:20].encode("ascii", "replace")
        )
        self._sweep()

    def take_owed_start(self, session_id: str) -> str:
        """Why the session started; empty unless its start is owed."""
        name = _OWED_START + fingerprint(session_id)
        source = read_line(self.folder, name)
        return source if source and self._unmark(name) else ""

    def may_remind(self) -> bool:
        """Whether it is time to tell the user again that capture is failing."""
        if self._is_marked(_REMINDER_FILE, _SECONDS_BETWEEN_REMINDERS):
            return False
        self._mark(_REMINDER_FILE)
        return True

    def lock(self) -> int | None:
        """Become the only sender, until the descriptor is closed. None if there is one already."""
        private_folder(self.home, self._name)
        descriptor = os.open(os.path.join(self.folder, _LOCK_FILE), os.O_RDWR | os.O_CREAT, 0o600)
        try:
            os.lockf(descriptor, os.F_TLOCK, 0)
        except OSError:
            os.close(descriptor)
            return None
        return descriptor

    def _mark(self, name: str, note: bytes = b"") -> None:
        write_private(os.path.join(private_folder(self.home, self._name), name), note)

    def _unmark(self, name: str) -> bool:
        try:
            os.unlink(os.path.join(self.folder, name))
        except OSError:
            return False
        return True

    def _is_marked(self, name: str, within_seconds: float) -> bool:
        try:
            return abs(time.time() - os.stat(os.path.join(self.folder, name)).st_mtime) < within_seconds
        except OSError:
            return False
