"""Replays the calls that hooks spooled while the service was away, and runs the sender of transcripts."""

import logging
import os
import subprocess
import threading
import time
from collections.abc import Callable
from contextlib import suppress

from afterwit import limits
from afterwit.client import home as home_files
from afterwit.client.spool import CALL, SEND, Spool
from afterwit.errors import AfterwitError
from afterwit.hook.launcher import start_sender

log = logging.getLogger(__name__)

# A call wakes the thread if work may be waiting. Polling finds what a hook spooled when it got no answer.
_POLL_SECONDS = 1
_IDLE_POLL_SECONDS = 30
_LONGEST_PAUSE_AFTER_A_FAILURE = 60


class SpoolDrain:
    """A thread that polls the spool, and passes each call to `handle`, which returns None if it must wait."""

    def __init__(
        self,
        spool: Spool,
        port: int,
        handle: Callable[[bytes], str | None],
        on_poll: Callable[[], None],
    ) -> None:
        self._spool, self._port, self._handle, self._on_poll = spool, port, handle, on_poll
        self._stopping, self._wakeup = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._poll, name="spool", daemon=True)
        self._sender: subprocess.Popen[bytes] | None = None
        self._sender_failures = 0
        self._next_sender_at = 0.0

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        """Wake the thread, so that it polls the spool now."""
        self._wakeup.set()

    def stop(self) -> None:
        self._stopping.set()
        self._wakeup.set()
        if self._thread.is_alive():
            self._thread.join()
        if self._sender:
            self._sender.terminate()
            self._sender.communicate()

    def _poll(self) -> None:
        """Drain the spool and run the sender until stopped, at longer intervals while idle."""
        pause = _POLL_SECONDS
        while not self._stopping.is_set():
            self._wakeup.clear()
            try:
                self._on_poll()
                self._drain()
                self._run_sender()
            except (OSError, AfterwitError) as error:
                log.warning("the spool cannot be worked off: %s", error)
            if self._spool.entries():
                pause = _POLL_SECONDS
            if self._wakeup.wait(pause):
                pause = _POLL_SECONDS
                # Wait a moment, so that a burst of calls costs only one poll.
                self._stopping.wait(0.05)
            else:
                pause = min(2 * pause, _IDLE_POLL_SECONDS)

    def _drain(self) -> None:
        """Handle and delete spooled calls in order, stopping at the first that must wait."""
        for entry in self._spool.entries(CALL):
            request = home_files.read_bytes(entry, limits.REQUEST_BYTES)
            if not os.path.exists(entry):  # an erasure has just removed it
                continue
            if self._stopping.is_set() or self._handle(request) is None:
                return
            home_files.remove(entry)

    def _run_sender(self) -> None:
        """Wake or start the sender if transcripts wait, backing off after failures. Hooks need no fork."""
        if self._sender and (exit_code := self._sender.poll()) is not None:
            self._sender.communicate()
            self._sender = None
            self._sender_failures = self._sender_failures + 1 if exit_code else 0
            pause = min(2**self._sender_failures - 1, _LONGEST_PAUSE_AFTER_A_FAILURE)
            self._next_sender_at = time.monotonic() + pause
        if not self._spool.entries(SEND):
            if self._sender:  # it has sent everything
                self._sender_failures = 0
        elif self._sender and self._sender.stdin:
            os.set_blocking(self._sender.stdin.fileno(), False)
            with suppress(BrokenPipeError, BlockingIOError):  # it has just left, or is busy
                os.write(self._sender.stdin.fileno(), b"\n")
        elif time.monotonic() >= self._next_sender_at:
            self._sender = start_sender(self._spool, self._port)
