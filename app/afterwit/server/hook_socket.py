"""The service's end of the hooks' Unix socket.

A request is the body of POST /api/hooks, up to the end of the stream; so is the answer. There is no token:
only this user can enter the socket's folder.
"""

import json
import logging
import os
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from afterwit import limits
from afterwit.agents.host import load_host
from afterwit.api.capture import Hook
from afterwit.capture.hook_call import handle_hook
from afterwit.client import home as home_files
from afterwit.client.config import Config, is_inside
from afterwit.client.spool import Spool
from afterwit.client.tool_paths import ToolPaths
from afterwit.domain.identity import LOCAL_USER, Caller
from afterwit.domain.session import HookCall
from afterwit.errors import BadConfiguration, InvalidInput, Unavailable
from afterwit.runtime.runtime import Runtime
from afterwit.server.spool_drain import SpoolDrain
from afterwit.text.cleaning import storable_json

log = logging.getLogger(__name__)

_THREADS = 8
_SECONDS_TO_READ = 5


class HookSocket:
    """Answers hook calls on the Unix socket, and replays those that were spooled."""

    def __init__(self, runtime: Runtime, caller: Caller = LOCAL_USER) -> None:
        self._runtime, self._caller = runtime, caller
        self._home = str(runtime.settings.home)
        self._path = home_files.get_socket_path(self._home)
        self._spool = Spool(self._home)
        self._stopping = threading.Event()
        self._pool = ThreadPoolExecutor(_THREADS, "hook")
        self._drain = SpoolDrain(
            self._spool,
            runtime.settings.port,
            partial(self._handle_call, spooled=True),
            self._ensure_listening,
        )
        self._listener: socket.socket | None = None

    def start(self) -> None:
        self._listen()
        home_files.remove(os.path.join(self._home, home_files.STARTING_FILE))
        self._spool.clear_hang()
        self._drain.start()

    def stop(self) -> None:
        self._stopping.set()
        self._drain.stop()
        if self._listener:
            # Closing a socket does not wake the thread that waits on it; a last caller does.
            with suppress(OSError), socket.socket(socket.AF_UNIX) as last_caller:
                last_caller.settimeout(1)
                last_caller.connect(self._path)
            home_files.remove(self._path)
            self._listener.close()
        self._pool.shutdown()

    def _ensure_listening(self) -> None:
        """Listen again if the socket's file has been deleted, as a cleaner of /tmp may do."""
        if not os.path.exists(self._path):
            self._listen()

    def _listen(self) -> None:
        """Bind a new socket in the place of any old one, and accept connections on a new thread."""
        home_files.ensure_runtime_folder(self._home)
        home_files.remove(self._path)
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(self._path)
        listener.listen(256)
        if self._listener:
            self._listener.close()
        self._listener = listener
        threading.Thread(target=self._accept, args=(listener,), name="hook-socket", daemon=True).start()

    def _accept(self, listener: socket.socket) -> None:
        """Pass each connection to the thread pool, until the listener is replaced or stopped."""
        while listener is self._listener and not self._stopping.is_set():
            try:
                connection, _ = listener.accept()
            except OSError:  # closed, or out of descriptors for now
                self._stopping.wait(0.1)
                continue
            try:
                self._pool.submit(self._serve, connection)
            except RuntimeError:  # stopping; the hook spools its call
                connection.close()

    def _serve(self, connection: socket.socket) -> None:
        """Read one call from a connection and answer it. If there is no answer, the hook spools the call."""
        was_answered = False
        with connection, suppress(OSError):
            connection.settimeout(_SECONDS_TO_READ)
            with connection.makefile("rb") as stream:
                request = stream.read(limits.REQUEST_BYTES)
            if request and (output := self._handle_call(request)) is not None:
                connection.sendall(json.dumps({"output": output}).encode())
                was_answered = True
        self._spool.clear_hang()
        if not was_answered or self._spool.entries():
            self._drain.wake()

    def _handle_call(self, request: bytes, *, spooled: bool = False) -> str | None:
        """Handle one hook call. Return what the hook should print, or None if the call must wait."""
        try:
            call = _parse_call(request)
            folder = load_host(call.host).get_folder(call.payload)
            # Read at each call, so that `afterwit ignore` acts at once. A hook cannot see our variables.
            ignored, folder = Config(self._home).ignored_folders(), folder or call.workspace.worktree
            tool_input = call.payload.get("tool_input")
            if ignored and (is_inside(folder, ignored) or ToolPaths(tool_input, folder).touches(ignored)):
                return ""
            return handle_hook(self._runtime, self._caller, call)
        except InvalidInput as error:
            log.warning("a hook's call was refused: %s", error.code)
            if spooled:  # A power cut tore the file. A call that is cut off on the socket is not lost.
                self._note_loss()
        except (Unavailable, BadConfiguration) as error:
            log.warning("a hook's call must wait: %s", error.message)
            return None
        except Exception:
            log.exception("a hook's call failed")
            self._note_loss()
        return ""

    def _note_loss(self) -> None:
        """Record in the spool that a call was lost, so that the user can be warned."""
        with suppress(OSError):
            self._spool.note_loss()


def _parse_call(request: bytes) -> HookCall:
    try:
        fields = json.loads(request, strict=False)
        payload = fields.pop("payload")  # the host's adapter cleans what it takes from this
        body = Hook.model_validate({**storable_json(fields), "payload": payload})
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InvalidInput("that is not the body of a hook's call") from None
    return body.to_call()
