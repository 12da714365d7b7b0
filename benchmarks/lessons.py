"""Lessons for the kill and load benchmarks, and the checks that their triggers are kept and fire."""

import random
import time
import uuid
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import httpx
import psycopg

from afterwit.domain.triggers import Triggers
from afterwit.shared_file import format

WORDS = (
    "gateway", "invoice", "cache", "worker", "queue", "schema", "deploy", "token", "retry", "index", "backup",
    "ledger", "tariff", "parcel", "warehouse", "refund", "coupon", "webhook", "cursor", "shard", "replica",
    "timeout", "locale", "currency", "checkout", "catalogue",
)  # fmt: skip

_WORKTREE = "/home/dev/probe"
_WORDINGS = """
    SELECT user_id, content, triggers, status = 'live' FROM archival_memory
    JOIN scopes ON scopes.id = scope_id WHERE project = %(project)s
    UNION ALL SELECT user_id, content, triggers, status = 'live' FROM sightings
    JOIN scopes ON scopes.id = scope_id WHERE project = %(project)s
"""


def make_marker(chance: random.Random) -> str:
    """Return a word by which one write is found again."""
    return "zq" + "".join(chance.choices("bcdfghjklmnprstvw", k=12))


def make_sentence(chance: random.Random) -> str:
    return " ".join(chance.sample(WORDS, 7)).capitalize()


@dataclass(frozen=True)
class Lesson:
    """A lesson whose triggers, one of each kind, are its own."""

    marker: str

    @property
    def content(self) -> str:
        return f"{make_sentence(random.Random(self.marker))} ({self.marker})."

    @property
    def triggers(self) -> dict[str, list[str]]:
        return {
            "tasks": [f"rebuild {self.marker}"],
            "files": [f"src/{self.marker}/*.py"],
            "commands": [f"{self.marker} build"],
            "errors": [f"{self.marker} is locked"],
        }

    def to_request(self, project: str, session_id: str) -> dict[str, Any]:
        """Return the body with which an agent stores it."""
        fields = {"content": self.content, "type": "CODEBASE_PATTERN", "triggers": self.triggers}
        return {**fields, "project": project, "session_id": session_id}

    def fires(self, http: httpx.Client, project: str) -> bool:
        """Return True if it is injected into a new session that meets its file, its command or its error."""
        event, tool, fields = random.Random(self.marker).choice(
            [
                ("PostToolUse", "Read", {"tool_input": {"file_path": f"{_WORKTREE}/src/{self.marker}/a.py"}}),
                ("PostToolUse", "Bash", {"tool_input": {"command": f"{self.marker} build --all"}}),
                (
                    "PostToolUseFailure",
                    "Bash",
                    {"tool_input": {"command": "make"}, "error": f"Exit code 1\n{self.marker} is locked"},
                ),
            ]
        )
        id = str(uuid.uuid4())
        payload = {"session_id": id, "cwd": _WORKTREE, "hook_event_name": event, "tool_use_id": id, **fields}
        call = {"host": "claude", "place": {"project": project, "worktree": _WORKTREE}, "at": time.time()}
        answer = http.post("/api/hooks", json={**call, "key": id, "payload": {**payload, "tool_name": tool}})
        return self.content in answer.raise_for_status().json()["output"]


def render_shared_file(lessons: Iterable[Lesson]) -> str:
    lines = (format.Lesson(each.content, triggers=Triggers.from_json(each.triggers)) for each in lessons)
    return format.HEADER + "".join(f"{format.render(line)}\n" for line in lines)


def check_lessons(
    database: psycopg.Connection[tuple[Any, ...]],
    http: httpx.Client,
    project: str,
    kept: Iterable[Lesson],
    removed: Iterable[Lesson] = (),
    user_id: int | None = None,
) -> list[str]:
    """Return the faults. A kept lesson must be there once with its triggers, and fire; a removed one not."""
    rows = [row[1:] for row in database.execute(_WORDINGS, {"project": project}) if user_id in (None, row[0])]
    times, stored = Counter(row[0] for row in rows), {row[0]: row[1:] for row in rows}
    faults = [f"lesson {each.marker} outlasted its line" for each in removed if times[each.content]]
    for each in kept:
        if times[each.content] != 1:
            faults.append(f"lesson {each.marker} is stored {times[each.content]} times")
        elif stored[each.content] != (each.triggers, True):
            faults.append(
                f"lesson {each.marker} has lost its triggers or is not live: {stored[each.content]}"
            )
        elif not each.fires(http, project):
            faults.append(f"lesson {each.marker} does not fire")
    return faults
