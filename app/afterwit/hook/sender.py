"""The detached process that works off the spool: missed calls, transcript lines and memory files.

There is one for each spool at a time. It leaves when nothing is due, or when the service cannot be
reached; what it has not had acknowledged stays for the next. While a session goes on, one that the local
service started waits for that service to wake it again, since starting takes longer than sending a turn.
"""

from __future__ import annotations

import json
import os
import select
import sys
import time

from afterwit.agents.claude import auto_memory, memory_files
from afterwit.agents.host import load_host
from afterwit.agents.transcript import Json
from afterwit.agents.transcript_reader import Exclusions
from afterwit.client.config import Config
from afterwit.client.home import find_home_folder, read_bytes, remove
from afterwit.client.http import Client
from afterwit.client.spool import CALL, MOST_BYTES, SEND, Spool, get_age
from afterwit.errors import AfterwitError, Forbidden, InvalidInput, NotFound, Unavailable
from afterwit.hook import notices
from afterwit.hook.checkout.report import report_checkout
from afterwit.hook.transcript_tail import SessionTail

# The agent writes a moment's lines only after that moment's hook has run.
_SECONDS_OF_LAG = 0.4
_SECONDS_TO_WAIT_FOR_MORE = 600


def main() -> None:
    """Send what is in the spool until it is empty. With `--local`, send to this home's own service."""
    home = find_home_folder()
    try:
        os.nice(10)
        is_local = "--local" in sys.argv
        while not _work_off_spool(home, is_local) and is_local and _wait_to_be_woken():
            pass
    except Exception as error:  # noqa: BLE001 - the outermost frame
        notices.record_failure(home, "sender", error)
        raise SystemExit(1) from None


def _wait_to_be_woken() -> bool:
    """Return True once the service writes to standard input, or False if it has gone or stays silent."""
    is_readable = select.select([sys.stdin], [], [], _SECONDS_TO_WAIT_FOR_MORE)[0]
    return bool(is_readable and os.read(sys.stdin.fileno(), 1 << 16))


def _work_off_spool(home: str, is_local: bool) -> bool:
    """Send all that is due. Return True if the last request came from a session that was ending."""
    has_ended = False
    config = Config(home)
    url = "" if is_local else config.url
    spool = Spool.of(config) if url else Spool(home)
    # The local service takes missed calls from the spool itself.
    kinds = (CALL, SEND) if url else (SEND,)
    # A hook that finds the lock taken starts no sender, so look again after giving it up.
    while spool.entries(kinds) and (lock := spool.lock()) is not None:
        with Client(home, url=url) as client:
            if CALL in kinds:
                _send_calls(client, spool)
            has_ended = _send_transcripts(client, spool, Exclusions(Config(home)))
        os.close(lock)
    return has_ended


def _send_calls(client: Client, spool: Spool) -> None:
    """Post each spooled hook call, and delete it once the service has acknowledged it."""
    for entry in spool.entries(CALL):
        try:
            if (call := _read_entry(entry)) is None:
                continue
            answer = client.post("/api/hooks", call)
            if not isinstance(answer, dict) or "output" not in answer:
                raise Unavailable(f"{client.url} did not acknowledge a call; check AFTERWIT_URL")
        except AfterwitError as error:
            _drop_or_raise(client, spool, error)
        remove(entry)
        spool.clear_hang()


def _send_transcripts(client: Client, spool: Spool, exclusions: Exclusions) -> bool:
    """Carry out and delete each request to send a session. Return True if the last session was ending."""
    due, request = spool.entries(SEND), None
    if due:
        time.sleep(min(max(_SECONDS_OF_LAG - get_age(due[-1]), 0), _SECONDS_OF_LAG))
    for entry in due:
        try:
            request = _read_entry(entry)
            if request is not None and not exclusions.covers_folder(request["place"]["worktree"]):
                _send_session(client, spool, exclusions, request)
        except Forbidden as error:  # a read-only token; the offset stays where it is
            notices.record_failure(client.home, "sender", error)
        except (AfterwitError, KeyError, TypeError, AttributeError) as error:
            _drop_or_raise(client, spool, error)
        remove(entry)
    return bool(request and request.get("ending"))


def _send_session(client: Client, spool: Spool, exclusions: Exclusions, request: Json) -> None:
    """Send a session's new transcript lines, the project's auto-memory and a check of its checkout."""
    SessionTail.start(spool, request).send(client, exclusions)
    _send_auto_memory(client, spool, request)
    report_checkout(client, request["place"])
    if request["starting"]:
        for session in SessionTail.list_all(spool):  # a session that was killed ran no last hook
            session.send(client, exclusions)


def _send_auto_memory(client: Client, spool: Spool, request: Json) -> None:
    """Send what has changed in the project's auto-memory, whichever agent this session belongs to."""
    workspace, host = request["place"], load_host(request["host"])
    home = os.path.dirname("".join(request["transcripts"][:1])) if host.loads_auto_memory else ""
    switched_off = bool(request.get("auto_memory_off"))
    for folder in auto_memory.find_folders(workspace["worktree"], home, switched_off=switched_off):
        follower = memory_files.FolderSync(spool, folder)
        for change in follower.list_changes(workspace["project"]):
            try:
                follower.send(client, change, "" if request["starting"] else request["session_id"])
            except (InvalidInput, NotFound) as error:  # this file, or a server without the route
                notices.record_failure(client.home, "sender", error)


def _read_entry(entry: str) -> Json | None:
    """Return a spool entry's JSON object, or None if an erasure has removed it. Raise if it is damaged."""
    try:
        return dict(json.loads(read_bytes(entry, MOST_BYTES)))
    except (ValueError, TypeError):
        if not os.path.exists(entry):
            return None
        raise InvalidInput("an entry of the spool is damaged") from None


def _drop_or_raise(client: Client, spool: Spool, error: Exception) -> None:
    """Log and drop an entry that only itself fails, or raise the error if the service is out of order."""
    if isinstance(error, AfterwitError) and not isinstance(error, InvalidInput):
        if error.details.get("status") != 500:
            raise error
        client.get("/api/status")  # raises if the service fails on everything
    notices.record_failure(client.home, "sender", error)
    spool.note_loss()
