"""One run of a hook: the agent's payload, and what only this machine can add to it."""

from __future__ import annotations

import os
import time

from afterwit.agents.entry_points import EVENTS
from afterwit.agents.host import Host, is_auto_memory_off
from afterwit.client import quick_json
from afterwit.client.instructions import read_instructions
from afterwit.client.project import find_workspace, is_repository
from afterwit.client.tool_paths import ToolPaths

TYPE_CHECKING = False
if TYPE_CHECKING:
    from afterwit.agents.host import Json

_LONGEST_PATH = 4096  # no real one is longer, and resolving one takes quadratic time


class Call:
    def __init__(self, event: str, host: Host, terminal: str, raw: bytes, payload: Json) -> None:
        missing = host.find_missing_fields(payload)
        if event == "user_prompt_submit" and host.is_scripted(payload, terminal):
            missing["scripted"] = True
        if missing:
            payload = {**payload, **missing}
            raw = raw.rstrip()[:-1] + b"," + quick_json.write(missing)[1:].encode()
        self.event_name, self.event = event, EVENTS[event]
        self.host = host
        self.raw = raw  # the payload's JSON, which is passed on without encoding it again
        self.payload = payload
        self.session_id = host.get_session_id(payload)
        self.was_spooled = self.was_answered = False
        self.moves: list[tuple[str, str]] = []  # of projects, if the checkout's key has changed
        self.has_tools = self.needs_install = False
        self.at = time.time()
        self.key = os.urandom(16).hex()
        start_folder = host.get_start_folder()
        self.folder = os.path.realpath(host.get_folder(payload)[:_LONGEST_PATH] or start_folder or ".")
        here = find_workspace(self.folder, start_folder, terminal)
        self.tool_paths = ToolPaths(payload.get("tool_input"), self.folder)
        self.workspace, self.reached_by = self.tool_paths.find_other_repository(here) or (here, "")

    def list_edited_paths(self) -> list[str]:
        """Return the real paths of the files that the agent is about to edit."""
        paths = self.host.list_edited_paths(self.payload) if self.event.claims_files else []
        return [os.path.realpath(os.path.join(self.folder, path[:_LONGEST_PATH])) for path in paths]

    def build_envelope(self) -> Json:
        """Return the body of POST /api/hooks, without its payload."""
        instructions = ""
        if self.event.needs_instructions:
            instructions = read_instructions(
                self.workspace["worktree"],
                self.folder,
                self.host.instruction_files,
                self.host.get_users_instructions_path(),
            )
        shared_file = None
        if self.event_name == "session_start":
            from afterwit.client.shared_file import read_shared_file

            shared_file = read_shared_file(self.workspace["worktree"])
        return {
            "host": self.host.name,
            "place": self.workspace,
            "outside_git": not is_repository(self.workspace),
            "reached_by": self.reached_by,
            "moves": [list(move) for move in self.moves],
            "key": self.key,
            "at": self.at,
            "instructions": instructions,
            "shared_file": shared_file,
            "paths": self.list_edited_paths(),
            "has_tools": self.has_tools,
            "needs_install": self.needs_install,
        }

    def build_send_request(self) -> Json:
        """Return the spool entry that asks the sender to read this session's transcripts.

        It is not redacted, so it names only what it must.
        """
        transcripts = self.host.list_transcripts(self.payload)
        return {
            "host": self.host.name,
            "session_id": self.session_id,
            "place": {**self.workspace, "branch": ""},
            "transcripts": [os.path.abspath(os.path.expanduser(path)) for path in transcripts],
            "user_home": os.path.expanduser("~"),  # the service starts the sender, with its own
            "auto_memory_off": is_auto_memory_off(),
            "starting": self.event_name == "session_start",
            "ending": self.event_name == "session_end",
        }
