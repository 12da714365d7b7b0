"""Starts the two processes that outlive a hook: the service and the transcript sender."""

from __future__ import annotations

import os
import subprocess
import sys
import time

import afterwit
from afterwit.client.home import (
    INTERPRETER_FILE,
    STARTING_FILE,
    STOPPED_FILE,
    ensure_home,
    read_line,
)
from afterwit.client.spool import Spool

_SECONDS_BETWEEN_STARTS = 120
# These describe one agent's session or project; the service outlives both.
_NOT_INHERITED = (
    "CLAUDECODE",
    "CLAUDE_CODE_ENTRYPOINT",
    "CLAUDE_CODE_SESSION_ID",
    "CLAUDE_PROJECT_DIR",
    "PYTHONHOME",
    "PYTHONPATH",
)
_SENDER = "import sys; sys.path.append(sys.argv[1]); from afterwit.hook.sender import main; main()"


def start_service(home: str) -> None:
    """Start the service in the background, unless the user stopped it or another hook has just tried."""
    if os.path.exists(os.path.join(home, STOPPED_FILE)) or not _claim_start(home):
        return
    recorded = read_line(home, INTERPRETER_FILE)
    python = recorded if os.access(recorded, os.X_OK) else sys.executable
    _detach([python, "-m", "afterwit", "up", "--from-hook"], home, {})


def start_sender(spool: Spool, local_port: int | None = None) -> subprocess.Popen[bytes] | None:
    """Start the sender, or return None if one is running, which will look at the spool again.

    With `local_port` it sends to the home folder's own service, even if a remote one is configured. It then
    stays for a while, and a write to its standard input wakes it.
    """
    lock = spool.lock()
    if lock is None:
        return None
    os.close(lock)
    import_root = os.path.dirname(os.path.dirname(os.path.abspath(afterwit.__file__)))
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", _SENDER, import_root]
    if local_port:
        variables = {"AFTERWIT_PORT": str(local_port)}
        return _detach([*command, "--local"], str(spool.home), variables, subprocess.PIPE)
    return _detach(command, str(spool.home), {})


def _claim_start(home: str) -> bool:
    """Record an attempt to start the service, and return False if another hook has just made one.

    The service removes the record once it listens, so a later crash is followed by a new start.
    """
    path = os.path.join(ensure_home(home), STARTING_FILE)
    with open(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
        os.lockf(file.fileno(), os.F_LOCK, 0)
        status = os.fstat(file.fileno())
        if status.st_size and abs(time.time() - status.st_mtime) < _SECONDS_BETWEEN_STARTS:
            return False
        file.write(b"\n")
    return True


def _detach(
    command: list[str], home: str, variables: dict[str, str], stdin: int = subprocess.DEVNULL
) -> subprocess.Popen[bytes]:
    """Start a command that outlives this process, without the variables of the agent's session."""
    inherited = {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED}
    return subprocess.Popen(
        command,
        cwd=home,
        env={**inherited, **variables, "AFTERWIT_HOME": home},
        stdin=stdin,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
