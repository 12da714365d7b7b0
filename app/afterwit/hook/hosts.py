"""The little that the hook must know of each agent; the service's adapters know the rest.

Another agent is a subclass that overrides what differs from Claude Code, and a row in HOSTS.
"""

from __future__ import annotations

import os

from afterwit.client import instructions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Json = dict[str, Any]


def text_at(value: Json, key: str) -> str:
    found = value.get(key)
    return found.replace("\x00", "") if isinstance(found, str) else ""


class ClaudeCode:
    instruction_files = instructions.FILES
    id_fields: tuple[str, ...] = ("session_id",)

    def session_id(self, payload: Json) -> str:
        return text_at(payload, "session_id")

    def folder(self, payload: Json) -> str:
        """Where the agent is now."""
        return text_at(payload, "cwd")

    def started_in(self) -> str:
        """Where the agent was before any `cd`."""
        return os.environ.get("CLAUDE_PROJECT_DIR", "")

    def transcript(self, payload: Json) -> str:
        return text_at(payload, "transcript_path")

    def subagent_transcript(self, payload: Json) -> str:
        return text_at(payload, "agent_transcript_path")

    def edited_paths(self, payload: Json) -> list[str]:
        tool_input = payload.get("tool_input")
        is_edit = text_at(payload, "tool_name") in ("Edit", "MultiEdit", "NotebookEdit", "Write")
        if not is_edit or not isinstance(tool_input, dict):
            return []
        return [path for key in ("file_path", "notebook_path") if (path := text_at(tool_input, key))]

    def may_print(self, reply: Json) -> bool:
        """Only context, a message or a held file: no service may stop a prompt or approve a tool."""
        specific = reply.get("hookSpecificOutput", {})
        own_keys = {"hookEventName", "additionalContext", "permissionDecision", "permissionDecisionReason"}
        return (
            reply.keys() <= {"hookSpecificOutput", "systemMessage"}
            and isinstance(reply.get("systemMessage", ""), str)
            and isinstance(specific, dict)
            and specific.keys() <= own_keys
            and all(isinstance(value, str) for value in specific.values())
            and specific.get("permissionDecision", "ask") in ("ask", "deny")
        )

    def stops_edit(self, reply: Json) -> bool:
        return "permissionDecision" in reply.get("hookSpecificOutput", {})

    def with_message(self, reply: Json, message: str) -> Json:
        """The reply, with one more line for the user."""
        return {**reply, "systemMessage": f"{text_at(reply, 'systemMessage')}\n{message}".strip()}


HOSTS = {"claude": ClaudeCode()}
