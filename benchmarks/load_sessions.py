"""Simulated coding sessions for the load benchmark, and the record of what they sent and were told."""

import json
import random
import time
import uuid
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

import httpx

from benchmarks.lessons import Lesson, make_marker, render_shared_file

FILES = [f"src/{name}.py" for name in ("cart", "tax", "stock", "mail", "login", "search", "orders")]
SETTINGS = ("timeout", "currency", "locale", "region", "quota", "bucket", "tenant", "cursor", "warehouse")
_RESENT = 0.1  # of hook calls, as the spool does when an answer is lost
_TURNS = 4
_LESSON_SHARE = 0.5  # of turns
_SHARED_LESSONS = 10  # each session finds the oldest of the file's lines gone, and a new one


@dataclass(frozen=True)
class Hold:
    """From when a claim was granted until its release was asked for: the file was surely held."""

    session_id: str
    began: float
    ended: float


@dataclass
class Record:
    """One for each thread, added up at the end."""

    milliseconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    statuses: Counter[int] = field(default_factory=Counter)  # 0: no answer
    events: set[tuple[str, str, str]] = field(default_factory=set)  # session, kind, call id or text
    holds: list[tuple[str, Hold]] = field(default_factory=list)
    fixes: set[tuple[str, str]] = field(default_factory=set)  # project, error
    worked: set[str] = field(default_factory=set)  # sessions that should have left a handoff
    stopped_edits: int = 0

    def add(self, other: "Record") -> None:
        for name, times in other.milliseconds.items():
            self.milliseconds[name] += times
        self.statuses += other.statuses
        self.events |= other.events
        self.holds += other.holds
        self.fixes |= other.fixes
        self.worked |= other.worked
        self.stopped_edits += other.stopped_edits

    def double_claims(self) -> int:
        free_from: dict[str, float] = defaultdict(float)
        doubles = 0
        for file, hold in sorted(self.holds, key=lambda pair: pair[1].began):
            doubles += hold.began < free_from[file]
            free_from[file] = max(free_from[file], hold.ended)
        return doubles


class Terminal:
    """Runs one session after another in a checkout that it shares, each request on either replica."""

    def __init__(self, number: int, project: str, replicas: list[httpx.Client], pause: float) -> None:
        self.record = Record()
        self._random = random.Random(number)
        self.project, self.replicas, self._pause = project, replicas, pause
        self._worktree = f"/home/dev/{project.rpartition('/')[2]}"
        self._place = {"project": project, "worktree": self._worktree, "branch": "main", "machine": "shared"}
        self._id = ""
        self.lessons: list[Lesson] = []
        self.lines: list[Lesson] = []  # of the shared file, as this user last pulled it
        self.removed_lines: list[Lesson] = []

    def run(self, until: float) -> None:
        self._post("accept", "/api/shared-file/accept", {"project": self.project})
        repository = random.Random(self.project)
        self.lines = [Lesson(make_marker(repository)) for _ in range(_SHARED_LESSONS)]
        while time.monotonic() < until:
            self._id = str(uuid.uuid4())
            self.removed_lines.append(self.lines.pop(0))
            self.lines.append(Lesson(make_marker(repository)))
            text = render_shared_file(self.lines)
            self._hook("SessionStart", {"shared_file": {"text": text, "size": len(text)}}, source="startup")
            for turn in range(_TURNS):
                if time.monotonic() < until:
                    self._turn(turn)
            self._hook("SessionEnd", reason="other")

    def _turn(self, number: int) -> None:
        file, setting = self._random.choice(FILES), self._random.choice(SETTINGS)
        prompt = f"Task {number}: the {setting} setting is read wrongly in {file}, please fix it"
        self._hook("UserPromptSubmit", prompt=prompt, prompt_id=str(uuid.uuid4()))
        self.record.events.add((self._id, "prompt", prompt))
        error = f"KeyError: '{setting.upper()}'"
        check = {"command": f"pytest tests/test_{setting}.py"}
        self._tool("PostToolUseFailure", "Bash", check, error=f"Exit code 1\nE   {error}\n1 failed")
        if self._edit(file, setting, check):
            self.record.fixes.add((self.project, error))
        self._post("recall", "/api/recall", {"query": f"how is {setting} read?", "project": self.project})
        if self._random.random() < _LESSON_SHARE:
            self._write_lesson()
        self._hook("Stop", last_assistant_message=f"Task {number} is over.")
        self.record.events.add((self._id, "say", f"Task {number} is over."))
        self.record.worked.add(self._id)

    def _write_lesson(self) -> None:
        self.lessons.append(lesson := Lesson(make_marker(self._random)))
        body = {**lesson.to_request(self.project, self._id), "key": lesson.marker}
        self._post("lesson", "/api/learnings", body)
        if self._random.random() < _RESENT:
            self._post("resent", "/api/learnings", body)

    def _edit(self, file: str, setting: str, check: dict[str, str]) -> bool:
        path = f"{self._worktree}/{file}"
        change = {
            "file_path": path,
            "old_string": f"env['{setting.upper()}']",
            "new_string": f"env['{setting}']",
        }
        call_id = f"toolu_{uuid.uuid4().hex}"
        output = self._hook("PreToolUse", tool_name="Edit", tool_input=change, tool_use_id=call_id)
        began = time.monotonic()
        self.record.events.add((self._id, "call", call_id))
        if output is None or "permissionDecision" in output.get("hookSpecificOutput", {}):
            self.record.stopped_edits += 1
            return False
        self._tool("PostToolUse", "Edit", change, call_id, tool_response={})
        self._tool("PostToolUse", "Bash", check, tool_response={"stdout": "1 passed"})
        self.record.holds.append((path, Hold(self._id, began, time.monotonic())))
        made = {"stdout": "[main 1a2b3c4] Fix it\n 1 file changed"}
        self._tool("PostToolUse", "Bash", {"command": f"git commit -m 'Fix it' {file}"}, tool_response=made)
        return True

    def _tool(self, event: str, name: str, given: dict[str, str], call_id: str = "", **fields: Any) -> None:
        call_id = call_id or f"toolu_{uuid.uuid4().hex}"
        self._hook(event, tool_name=name, tool_input=given, tool_use_id=call_id, **fields)
        self.record.events |= {(self._id, "call", call_id), (self._id, "result", call_id)}

    def _hook(
        self, event: str, envelope: dict[str, Any] | None = None, **fields: Any
    ) -> dict[str, Any] | None:
        time.sleep(self._random.expovariate(1 / self._pause))
        payload = {"session_id": self._id, "cwd": self._worktree, "hook_event_name": event, **fields}
        call = {"host": "claude", "place": self._place, "key": uuid.uuid4().hex, "at": time.time()}
        answer = self._post(event, "/api/hooks", {**call, "payload": payload, **(envelope or {})})
        if event != "PreToolUse" and self._random.random() < _RESENT:
            self._post("resent", "/api/hooks", {**call, "payload": payload, "replayed": True})
        return None if answer is None else json.loads(answer["output"] or "{}")

    def _post(self, name: str, path: str, body: dict[str, Any]) -> dict[str, Any] | None:
        began = time.perf_counter()
        try:
            response = self._random.choice(self.replicas).post(path, json=body)
        except httpx.TransportError:
            self.record.statuses[0] += 1
            return None
        self.record.milliseconds[name].append((time.perf_counter() - began) * 1000)
        self.record.statuses[response.status_code] += 1
        if response.is_error:
            print(f"{name} got {response.status_code}: {response.text[:300]}")
        return response.json() if response.is_success else None
