"""The load for `kills`: writers that note what was acknowledged, and the check that it was all kept."""

import random
import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

import httpx
import psycopg

from afterwit.agents.entry_points import EVENTS
from afterwit.client.project import find_project_key
from afterwit.client.shared_file import SHARED_FILE
from afterwit.client.spool import CALL, Spool
from benchmarks.lessons import WORDS, Lesson, check_lessons, make_marker, make_sentence, render_shared_file
from tests.support.hooks import ENTRY_POINTS, Hooks
from tests.support.processes import Service, wait_until

PROJECT = "example.com/acme/shop"

_LESSONS_IN_THE_FILE = 40  # past these, the oldest lines go
_MARKER = re.compile(r"zq[a-z]{12}")
# Where each kind of write must end up. Every write holds a marker of its own.
_WORDINGS = "SELECT content FROM archival_memory UNION ALL SELECT content FROM sightings"
_STORED = {
    "learning": _WORDINGS,
    "lesson": _WORDINGS,
    "message": "SELECT content FROM turns",
    "note": "SELECT text FROM notes",
    "hand edit": "SELECT text FROM notes",
    "hook event": "SELECT call_id FROM events WHERE kind = 'result'",
    "transcript line": "SELECT content FROM turns",
    "learned fix": "SELECT DISTINCT ON (id) session_id FROM (SELECT id, session_id, type FROM archival_memory"
    " UNION ALL SELECT id, session_id, type FROM sightings) AS wording WHERE type = 'ERROR_FIX'",
}


@dataclass
class Write:
    kind: str
    marker: str
    is_acknowledged: bool = False


class Load:
    def __init__(self, service: Service, seed: int) -> None:
        self.writes: list[Write] = []
        self.spooled: set[str] = set()
        self.faults: list[str] = []
        self._service, self._seed = service, seed
        self._stopping = threading.Event()
        self._checkout = service.folder / f"library-{seed}"
        self._lines: list[Lesson] = []  # of its shared file
        self._removed_lines: list[Lesson] = []

    @contextmanager
    def running(self) -> Iterator[None]:
        (self._checkout / SHARED_FILE).parent.mkdir(parents=True)
        self._service.http.post(
            "/api/shared-file/accept", json={"project": find_project_key(str(self._checkout))}
        ).raise_for_status()
        writers = [self._learning, self._learning, self._messages, self._note, self._hand_edit, self._session]
        writers += [self._lesson, self._shared_file]
        threads = [
            threading.Thread(target=self._repeat, args=(writer, random.Random(f"{self._seed} {number}")))
            for number, writer in enumerate(writers)
        ]
        for thread in threads:
            thread.start()
        try:
            wait_until(
                lambda: self.acknowledged().keys() >= {"learning", "lesson", "message", "note", "hook event"}
            )
            yield
        finally:
            self._stopping.set()
            for thread in threads:
                thread.join()

    def acknowledged(self) -> Counter[str]:
        lines = {"shared lesson": len(self._lines) + len(self._removed_lines)}
        return Counter(write.kind for write in self.writes if write.is_acknowledged) + Counter(lines)

    def start_session(self) -> None:
        """A start is what reads the shared file. One that is spooled leaves it to the next."""
        Hooks(self._service.home, self._checkout, HOME=str(self._service.user_home)).fire("SessionStart")

    def check(self, database_url: str) -> list[str]:
        """A write that was not acknowledged may be there or not, but never twice."""
        with psycopg.connect(database_url) as connection:
            stored = {
                kind: _markers(text for (text,) in connection.execute(query.encode()))
                for kind, query in _STORED.items()
            }
            lessons = [
                Lesson(w.marker) for w in self.writes if w.kind == "lesson" and stored[w.kind][w.marker]
            ]
            check = partial(check_lessons, connection, self._service.http)
            faults = check(PROJECT, lessons)
            faults += check(find_project_key(str(self._checkout)), self._lines, self._removed_lines)
        faults += [
            f"{write.kind} {write.marker} is stored {times} times"
            for write in self.writes
            if (times := stored[write.kind][write.marker]) > 1 or (write.is_acknowledged and not times)
        ]
        files = (self._service.home / "notes" / "knowledge").glob("*.md")
        in_files = _markers(file.read_text(encoding="utf-8") for file in files)
        return faults + [
            f"{write.kind} {write.marker} is {in_files[write.marker]} times in the notes folder"
            for write in self.writes
            if write.kind in ("note", "hand edit") and in_files[write.marker] != stored["note"][write.marker]
        ]

    def _repeat(self, writer: Callable[[random.Random], None], chance: random.Random) -> None:
        while not self._stopping.wait(chance.uniform(0, 0.3)):
            try:
                writer(chance)
            except Exception as error:  # noqa: BLE001  The thread's outermost frame.
                self.faults.append(f"{writer.__name__} failed: {error!r}")

    def _new(self, kind: str, chance: random.Random) -> Write:
        self.writes.append(write := Write(kind, make_marker(chance)))
        return write

    def _send(self, writes: list[Write], route: str, **body: Any) -> int:
        try:
            response = self._service.http.post(route, json=body)
        except httpx.TransportError:
            return 0
        for write in writes:
            write.is_acknowledged = response.is_success
        if response.status_code not in (200, 404, 503):
            self.faults.append(f"{route} answered {response.status_code}: {response.text[:200]}")
        return response.status_code

    def _learning(self, chance: random.Random) -> None:
        """Some are near enough to an earlier one to be skipped for it, or to supersede it."""
        write = self._new("learning", chance)
        subject = chance.choice(WORDS)
        alike = f"The {subject} service listens on port {chance.randint(8000, 8002)}"
        content = f"{chance.choice((alike, make_sentence(chance)))} ({write.marker})"
        self._send([write], "/api/learnings", content=content, type="FACT", project=PROJECT)

    def _lesson(self, chance: random.Random) -> None:
        write = self._new("lesson", chance)
        self._send([write], "/api/learnings", **Lesson(write.marker).to_request(PROJECT, "writer"))
        self._stopping.wait(0.5)

    def _shared_file(self, chance: random.Random) -> None:
        """A pull changes the file, at times by more lessons than a start stores, and a session starts."""
        self._lines += [Lesson(make_marker(chance)) for _ in range(chance.randint(1, 8))]
        self._removed_lines.append(self._lines.pop(chance.randrange(len(self._lines))))
        self._removed_lines += self._lines[:-_LESSONS_IN_THE_FILE]
        del self._lines[:-_LESSONS_IN_THE_FILE]
        (self._checkout / SHARED_FILE).write_text(render_shared_file(self._lines), encoding="utf-8")
        self.start_session()
        self._stopping.wait(chance.uniform(0, 4))

    def _messages(self, chance: random.Random) -> None:
        writes = [self._new("message", chance) for _ in range(chance.randint(1, 3))]
        messages = [
            {
                "role": chance.choice(("user", "assistant")),
                "content": f"{make_sentence(chance)} {write.marker}.",
            }
            for write in writes
        ]
        path = f"/api/conversations/chat-{chance.randint(1, 8)}/messages"
        self._send(writes, path, project=PROJECT, messages=messages)

    def _note(self, chance: random.Random) -> None:
        write, path = self._new("note", chance), f"knowledge/{chance.choice(WORDS[:6])}.md"
        send = partial(self._send, [write], path=path, content=f"- {make_sentence(chance)} {write.marker}")
        if send("/api/notes/update", append=True) == 404:
            send("/api/notes/save", summary="Not the first line, which would repeat its marker")

    def _hand_edit(self, chance: random.Random) -> None:
        write, folder = self._new("hand edit", chance), self._service.home / "notes" / "knowledge"
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / f"by-hand-{chance.randint(1, 10)}.md").open("a", encoding="utf-8") as file:
            file.write(f"- {make_sentence(chance)} {write.marker}\n")
        write.is_acknowledged = True
        self._stopping.wait(1)

    def _session(self, chance: random.Random) -> None:
        """Real hook processes: a test fails, a file is changed, the test passes, and the agent stops."""
        project = self._service.folder / "shop"
        project.mkdir(exist_ok=True)
        hooks = Hooks(self._service.home, project, HOME=str(self._service.user_home))
        fix, line = self._new("learned fix", chance), self._new("transcript line", chance)
        hooks.session_id, name = fix.marker, "_".join(chance.sample(WORDS, 3))
        check = {"tool_input": {"command": "pytest"}}
        edit = {"file_path": str(project / f"{name}.py"), "old_string": name.upper(), "new_string": name}
        calls = (
            ("PostToolUseFailure", {**check, "error": f"Exit code 1\nKeyError: '{name.upper()}'"}),
            ("PostToolUse", {"tool_name": "Edit", "tool_input": edit, "tool_response": {}}),
            ("PostToolUse", {**check, "tool_response": {"stdout": "1 passed"}}),
        )
        writes = [self._new("hook event", chance) for _ in calls]
        for write, (event, fields) in zip(writes, calls, strict=True):
            write.is_acknowledged = self._fire(hooks, event, tool_use_id=write.marker, **fields)
        fix.is_acknowledged = all(write.is_acknowledged for write in writes)
        hooks.user_says(f"{make_sentence(chance)} {line.marker}", time.strftime("%FT%TZ", time.gmtime()))
        line.is_acknowledged = self._fire(hooks, "Stop")

    def _fire(self, hooks: Hooks, event: str, **fields: Any) -> bool:
        """A hook that runs into its deadline gives up, and has promised nothing."""
        began = time.monotonic()
        hooks.fire(event, **fields)
        self.spooled.update(Spool(hooks.home).entries(CALL))
        return time.monotonic() - began < EVENTS[ENTRY_POINTS[event]].deadline


def _markers(texts: Iterator[str]) -> Counter[str]:
    return Counter(marker for text in texts for marker in _MARKER.findall(text or ""))
