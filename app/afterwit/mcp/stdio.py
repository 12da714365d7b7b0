"""Serves MCP over standard input and output, one JSON message a line."""

import json
import os
import sys
import threading
import traceback
from contextlib import suppress
from typing import Any

from afterwit.mcp.catalogue import Json
from afterwit.mcp.protocol import INTERNAL_ERROR, PARSE_ERROR, ProtocolError, Server, get_object

_CALLS_AT_ONCE = 8


class StdioServer:
    """Runs each tool call on a thread, so that a slow one holds up no other message."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._awaited: set[str] = set()  # the ids, as JSON, of calls that are neither answered nor cancelled
        self._slots = threading.Semaphore(_CALLS_AT_ONCE)
        self._output_lock = threading.Lock()

    def run(self) -> None:
        """Answer messages until the input ends. Calls that are under way then still finish."""
        for line in filter(bytes.strip, sys.stdin.buffer):
            try:
                message = json.loads(line)
            except (ValueError, RecursionError):
                self._write(ProtocolError(PARSE_ERROR, "the line is not valid JSON").render())
            else:
                self._dispatch(message)

    def _dispatch(self, message: Any) -> None:
        method = message.get("method") if isinstance(message, dict) else None
        if method == "notifications/cancelled":
            self._awaited.discard(json.dumps(get_object(message, "params").get("requestId")))
        elif method == "tools/call" and "id" in message:
            self._awaited.add(key := json.dumps(message["id"]))
            threading.Thread(target=self._call, args=(key, message)).start()
        else:
            self._write(self._server.answer(message))

    def _call(self, key: str, request: Json) -> None:
        """Run a tool call. A cancelled one gets no response, and is not begun if it was still waiting."""
        with self._slots:
            try:
                response = self._server.answer(request) if key in self._awaited else None
            except Exception as error:  # noqa: BLE001  The thread's outermost frame; the agent would wait.
                traceback.print_exc()
                cause = f"afterwit met an error of its own ({type(error).__name__})"
                response = ProtocolError(INTERNAL_ERROR, cause).render(request["id"])
        if key in self._awaited:
            self._awaited.discard(key)
            self._write(response)

    def _write(self, response: Json | None) -> None:
        unwritten = b"" if response is None else json.dumps(response).encode() + b"\n"
        # Unbuffered, so that nothing is left to fail again at the exit if the agent has gone.
        with self._output_lock, suppress(BrokenPipeError):
            while unwritten:
                unwritten = unwritten[os.write(sys.stdout.fileno(), unwritten) :]
