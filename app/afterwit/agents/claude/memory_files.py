"""Sends memory files to the service, and remembers which auto-memory files it has sent."""

from __future__ import annotations

import glob
import json
import os
from collections.abc import Iterator
from typing import NamedTuple

from afterwit import limits
from afterwit.agents.claude import auto_memory
from afterwit.agents.claude.auto_memory import MemoryFolder
from afterwit.agents.transcript import Json
from afterwit.client import pauses
from afterwit.client.config import Config, is_inside
from afterwit.client.home import ensure_home, fingerprint, read_bytes, remove, write_private
from afterwit.client.http import Client
from afterwit.client.project import find_project_key
from afterwit.client.spool import Spool
from afterwit.errors import TooLarge
from afterwit.redaction import redact, redact_name
from afterwit.text.cleaning import clean, storable
from afterwit.text.encoding import decode

_RECORDS_FOLDER = "memory-files"


def read_text(path: str) -> str:
    """Return a file's text, redacted."""
    return redact(clean(decode(read_bytes(path, limits.NOTE_BYTES))))


def send_file(client: Client, path: str, project: str | None, text: str, **fields: object) -> None:
    """Make the project's memories from a file match its text. An empty text removes them.

    `fields` are further fields of the request, and may give another `source` than this machine's path.
    """
    body = {
        "project": project,
        "name": storable(os.path.basename(path)),
        "source": fingerprint(f"{os.uname().nodename}:{path}"),
        "text": text,
        **fields,
    }
    offset = 0
    while offset is not None:
        offset = client.post("/api/memory-files", {**body, "offset": offset})["next_offset"]


class Change(NamedTuple):
    """A memory file that is new, changed or deleted."""

    path: str
    project: str
    stamp: list[int] | None  # the file's time of change and its size; None if it has been deleted
    is_loaded: bool

    def check_size(self) -> None:
        """Raise TooLarge for a file that is over the limit. The memories that it gave before stay."""
        if self.stamp and (size := self.stamp[1]) > limits.AUTO_MEMORY_FILE_BYTES:
            limit = limits.format_size(limits.AUTO_MEMORY_FILE_BYTES)
            raise TooLarge(
                f"{self.path} is {size:,} bytes and the limit is {limit}, so it is not read; split it"
            )


class FolderSync:
    """Follows one auto-memory folder for one service."""

    def __init__(self, spool: Spool, folder: MemoryFolder) -> None:
        self._home, self._folder = os.fspath(spool.home), folder
        self._ignored, self._pauses = Config(self._home).ignored_folders(), pauses.list_periods(self._home)
        self._records = os.path.join(spool.folder, _RECORDS_FOLDER, fingerprint(folder.path))

    def list_changes(self, project: str, *, everything: bool = False) -> Iterator[Change]:
        """Yield the files that are new, changed or deleted since they were sent, the oldest first."""
        sent = self._read_records()
        for path, old in sent.items():
            if not os.path.exists(path):
                yield old._replace(stamp=None)
        stamps = {
            path: stamp for path in auto_memory.list_files(self._folder) if (stamp := _read_stamp(path))
        }
        for path, stamp in sorted(stamps.items(), key=lambda pair: pair[1]):
            before = sent.get(path)
            is_unchanged = before and (before.stamp, before.is_loaded) == (stamp, self._folder.is_loaded)
            if is_unchanged and not everything:
                continue
            origin = auto_memory.find_working_folder(
                self._folder.projects, auto_memory.read_origin_session(path)
            )
            if self._is_excluded(origin, stamp):
                continue
            owner = project
            if self._folder.is_moved and before:
                owner = before.project
            elif self._folder.is_moved and origin:
                owner = find_project_key(origin)
            yield Change(path, redact_name(owner), stamp, self._folder.is_loaded)

    def send(self, client: Client, change: Change, session_id: str = "") -> None:
        """Send one change and record it. `session_id` names a running session that may have made it."""
        if change.stamp is None:
            send_file(client, change.path, change.project, "", auto_memory={})
            remove(self._get_record_path(change))
            return
        facts = {
            "loaded_on": storable(os.uname().nodename) if change.is_loaded else "",
            "modified_at": max(change.stamp[0], 0) / 1e9,
            "origin_session": auto_memory.read_origin_session(change.path) or None,
            "running_session": session_id or None,
        }
        try:
            change.check_size()
            send_file(client, change.path, change.project, read_text(change.path), auto_memory=facts)
        except TooLarge:
            self._record(change)  # so that it is not tried again at every turn, but only when it changes
            raise
        self._record(change)

    def _get_record_path(self, change: Change) -> str:
        return os.path.join(self._records, f"{fingerprint(change.path)}.json")

    def _record(self, change: Change) -> None:
        ensure_home(self._home)
        os.makedirs(self._records, 0o700, exist_ok=True)
        # With `place` and `session_id`, as erasure expects of whatever lies in a spool.
        saved = {"place": {"project": change.project}, "session_id": "", "change": change}
        write_private(self._get_record_path(change), json.dumps(saved).encode())

    def _is_excluded(self, origin: str, stamp: list[int]) -> bool:
        """Return True if a file was written during a pause, or is of an ignored folder."""
        if any(start <= stamp[0] / 1e9 <= end for start, end in self._pauses):
            return True
        if origin:
            return is_inside(origin, self._ignored)
        # In a folder that projects share, a file of unknown origin may come from an ignored one.
        return self._folder.is_moved and bool(self._ignored)

    def _read_records(self) -> dict[str, Change]:
        """Return the last change that was sent of each file, by its path."""
        sent = []
        for path in glob.glob(os.path.join(glob.escape(self._records), "*.json")):
            try:
                record: Json = json.loads(read_bytes(path))
                sent.append(Change(*record["change"]))
            except (ValueError, KeyError, TypeError):
                remove(path)  # its file is sent again
        return {change.path: change for change in sent}


def _read_stamp(path: str) -> list[int] | None:
    """Return a file's time of change and its size, or None if it cannot be read."""
    try:
        found = os.stat(path)
    except OSError:
        return None
    return [found.st_mtime_ns, found.st_size] if os.access(path, os.R_OK) else None
