"""Whether a home folder's service runs, and how far it has got.

A lock says that it runs, because the system frees a lock however its holder ends. The file only describes it.
"""

from __future__ import annotations

import dataclasses
import fcntl
import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from afterwit.client.home import write_private
from afterwit.errors import BadConfiguration

SERVICE_LOCK = "service.lock"
# Held by whoever starts the service, or needs it to stay down.
START_LOCK = "start.lock"
STATE_FILE = "service.json"
READY = "ready"


@dataclass(frozen=True)
class State:
    pid: int
    url: str
    phase: str = "starting"
    done: float | None = None
    code: str = ""  # a fingerprint of the installed code that it runs
    configuration: str = ""  # and of its config.toml
    error: str = ""
    exit_code: int = 0


def read(home: Path) -> State | None:
    """What the last service wrote, whether or not it still runs."""
    try:
        values = json.loads((home / STATE_FILE).read_bytes())
        return State(**{f.name: values[f.name] for f in dataclasses.fields(State) if f.name in values})
    except (OSError, ValueError, TypeError):
        return None


def write(home: Path, state: State) -> None:
    write_private(str(home / STATE_FILE), json.dumps(dataclasses.asdict(state)).encode())


def is_running(home: Path) -> bool:
    try:
        with (home / SERVICE_LOCK).open("rb") as file:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False


@contextmanager
def locked(path: Path, patience: float | None) -> Iterator[bool]:
    """Yields whether the lock was had within `patience` seconds; None waits as long as it takes."""
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    except OSError as error:
        raise BadConfiguration(
            f"cannot write in {path.parent} ({error.strerror}); set AFTERWIT_HOME to a folder of your own"
        ) from None
    try:
        yield _acquire(descriptor, patience)
    finally:
        os.close(descriptor)


def _acquire(descriptor: int, patience: float | None) -> bool:
    deadline = time.monotonic() + (patience or 0)
    while True:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | (0 if patience is None else fcntl.LOCK_NB))
        except BlockingIOError:
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.02)
        else:
            return True
