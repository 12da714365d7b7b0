"""What large input costs: each limit just under and far over, and the growth from one size to ten times it.

    python -m benchmarks.sizes limits [--only note] [--kind Chinese]
    python -m benchmarks.sizes growth [--only note]

`shared` is a repository's shared file, `auto` an auto-memory file, and `rules` a project's instructions.
Time is CPU time: the service's, its database connections' and the command's. The database must be on this
machine. The service's memory is capped, and a step that breaks a cap or takes too long fails the run.
"""

import argparse
import json
import resource
import subprocess
import sys
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import psutil
import psycopg

from afterwit import limits
from afterwit.domain.triggers import TRIGGER_LIST_KEYS
from afterwit.extract.memory_files import parse_items
from afterwit.extract.triggers.formatting import LONGEST_TRIGGER, MOST_OF_A_KIND
from afterwit.limits import KB, MB
from afterwit.shared_file.format import MOST_LESSONS
from benchmarks import footprint
from benchmarks.harness import Service, scratch_service
from benchmarks.importing import write_transcript
from benchmarks.texts import KINDS, text_of

MOST_MEMORY = 2048 * MB
MOST_SECONDS = 120  # of CPU time for one step; the command line waits as long for an answer
FAR_OVER = 3
_SHARED_LINE_BYTES = -(-limits.SHARED_FILE_BYTES // MOST_LESSONS)  # a full file is at both of its limits
_AUTO_LINE_BYTES = -(-limits.AUTO_MEMORY_FILE_BYTES // limits.AUTO_MEMORY_FILE_ITEMS)

Step = Callable[[], object]


@dataclass
class Cost:
    seconds: float = 0
    peak: int = 0  # resident bytes, of the service and any command


@contextmanager
def capped_service(**settings: object) -> Iterator[Service]:
    with scratch_service(settle=False, **settings) as service:
        while not service.get("/api/status")["model_ready"]:
            time.sleep(0.25)
        psutil.Process(service.pid).rlimit(psutil.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        service.http.timeout = 3600
        yield service


def cost_of(service: Service, step: Step) -> Cost:
    cost, done, server = Cost(), threading.Event(), psutil.Process(service.pid)

    def watch() -> None:
        while True:
            with suppress(psutil.Error):
                commands = [p for p in psutil.Process().children() if p != server] + server.children()
                cost.peak = max(cost.peak, sum(p.memory_info().rss for p in (server, *commands)))
            if done.wait(0.05):
                return

    before = _cpu_seconds(service)
    (watcher := threading.Thread(target=watch, daemon=True)).start()
    step()
    done.set()
    watcher.join()
    cost.seconds = sum(now - before.get(pid, 0) for pid, now in _cpu_seconds(service).items())
    if cost.seconds > MOST_SECONDS:
        raise SystemExit(f"a step took {cost.seconds:.0f} s")
    return cost


def _cpu_seconds(service: Service) -> dict[int, float]:
    others = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    with psycopg.connect(service.database_url) as database:
        pids = [pid for (pid,) in database.execute(others)]
    spent = {0: sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])}
    for pid in (service.pid, *pids):
        with suppress(psutil.Error):
            spent[pid] = footprint.cpu_seconds(pid)
    return spent


def request_for(what: str, text: str, project: str) -> tuple[str, dict[str, object]]:
    if what == "memory":
        return "/api/learnings", {"content": text, "type": "FACT", "project": project}
    if what == "lesson":  # an agent's, with as many and as long triggers as it may have
        pieces = [
            f"w{n} {text[n * 50 :]}"[:LONGEST_TRIGGER].replace("\n", " ") for n in range(MOST_OF_A_KIND)
        ]
        lesson = {"content": text, "type": "FACT", "triggers": dict.fromkeys(TRIGGER_LIST_KEYS, pieces)}
        return "/api/learnings", {**lesson, "project": project, "session_id": project}
    if what == "shared":
        return "/api/shared-file/accept", {"project": project, "file": {"text": _as_shared_file(text)}}
    if what == "auto":
        file = {"name": "notes.md", "source": project, "text": text, "auto_memory": {}}
        return "/api/memory-files", {**file, "project": project}
    if what == "rules":
        return "/api/context", {"project": project, "instructions": text}
    if what == "query":
        return "/api/recall", {"query": text, "project": project}
    if what == "note":
        return "/api/notes/save", {"path": project, "content": text, "project": project}
    size = len(text) if what == "message" else 2000
    messages = [{"role": "user", "content": text[at : at + size]} for at in range(0, len(text), size)]
    return f"/api/conversations/{project}/messages", {"project": project, "messages": messages}


def _as_shared_file(text: str) -> str:
    """Return the text cut into lessons with a trigger each, in lines that take up as many bytes as it did."""
    raw, lines = text.encode(), []
    for at in range(0, len(raw) - _SHARED_LINE_BYTES + 1, _SHARED_LINE_BYTES):
        when = f" **When:** command `tool{at} build`\n"
        words = raw[at : at + _SHARED_LINE_BYTES - len(when) - 2].decode(errors="ignore").replace("\n", " ")
        lines.append(f"- {words}{when}")
    return "".join(lines)


def _as_list(text: str) -> str:
    """Return the text cut into a list, with no more items than an auto-memory file may have."""
    raw = text.replace("\n", " ").encode()
    starts = range(0, len(raw) - _AUTO_LINE_BYTES + 1, _AUTO_LINE_BYTES)
    lines = [f"- {at} {raw[at : at + _AUTO_LINE_BYTES - 10].decode(errors='ignore')}\n" for at in starts]
    # A long line may be read as several items.
    while len(parse_items("".join(lines), "notes.md", is_auto_memory=True)) > limits.AUTO_MEMORY_FILE_ITEMS:
        del lines[-5:]
    return "".join(lines)


def prepare(service: Service, what: str, kind: str, size: int, project: str) -> Step:
    """The step sends a text of that size. A request is made of messages of 2,000 characters."""
    if what in ("query", "rules"):
        memory = {"content": text_of(kind, KB), "type": "FACT", "triggers": {"always": what == "rules"}}
        service.post("/api/learnings", **memory, project=project)
    text = text_of(kind, size, seed=size)
    path, body = request_for(what, _as_list(text) if what == "auto" else text, project)

    def step() -> None:
        answer = service.post(path, **body)
        while answer.get("next_offset"):
            answer = service.post(path, **body, offset=answer["next_offset"])
        if what == "shared" and (answer["problems"] or not answer["lessons"]):
            raise SystemExit(f"the shared file was not read whole: {answer}")

    return step


def refuse(service: Service, what: str, limit: int) -> None:
    path, body = request_for(what, "word " * (FAR_OVER * limit // 5), "refused")
    response = service.http.post(path, json=body)
    if what == "rules":  # they are cut, since an error would cost a hook's call
        response.raise_for_status()
    elif response.status_code != 413 or limits.format_size(limit) not in response.text:
        raise SystemExit(f"a {what} far over its limit got {response.status_code}: {response.text[:200]}")


LIMITS = {
    "memory": (limits.MEMORY_BYTES, 0),
    "lesson": (limits.MEMORY_BYTES, 0),
    "shared": (limits.SHARED_FILE_BYTES, 0),
    "auto": (limits.AUTO_MEMORY_FILE_BYTES, 0),
    "rules": (limits.INSTRUCTIONS_BYTES, 0),
    "query": (limits.QUERY_BYTES, 0),
    "message": (limits.MESSAGE_BYTES, 0),
    "note": (limits.NOTE_BYTES, 0),
    "request": (limits.REQUEST_BYTES, 3 * MB),
}  # each with the room that is left for what surrounds the text


def at_the_limits(only: list[str], kinds: list[str]) -> None:
    """Until the answer, when text search finds it. Embedding goes on afterwards, at the model's speed."""
    print(f"{'':8} {'':15} {'seconds':>8} {'peak MB':>8} {'to erase':>9}")
    with capped_service(workers=0) as service:
        for what in only or LIMITS:
            limit, room = LIMITS[what]
            for kind in kinds or KINDS:
                project = uuid.uuid4().hex
                cost = cost_of(service, prepare(service, what, kind, limit - room, project))
                erased = cost_of(service, partial(_erase, service, what, project))
                print(f"{what:8} {kind:15} {cost.seconds:8.2f} {cost.peak / MB:8.0f} {erased.seconds:9.2f}")
            cost = cost_of(service, partial(refuse, service, what, limit))
            print(f"{what:8} {'far over':15} {cost.seconds:8.2f} {cost.peak / MB:8.0f}")


def _erase(service: Service, what: str, project: str) -> None:
    if what == "note":
        service.http.delete("/api/notes", params={"path": project}).raise_for_status()
    elif what in ("message", "request"):
        service.http.delete(f"/api/conversations/{project}").raise_for_status()


def _command(service: Service, *arguments: object) -> None:
    command = [sys.executable, "-m", "afterwit", *map(str, arguments)]
    subprocess.run(command, env=service.environment, stdout=subprocess.DEVNULL, check=True)


def prepare_transcript(service: Service, size: int, project: str) -> Step:
    write_transcript(path := service.home.parent / f"{project}.jsonl", size)
    path.write_text(path.read_text().replace(_session_of(path), str(uuid.uuid4())))
    return partial(_command, service, "import", path, "--project", project)


def _session_of(transcript: Path) -> str:
    return next(id for line in transcript.open() if (id := json.loads(line).get("sessionId")))


def prepare_transfer(service: Service, size: int, project: str) -> Step:
    """The step exports a project, erases it and imports it again."""
    prepare(service, "request", "prose", size, project)()
    service.settle()

    def step() -> None:
        _command(service, "export", "--project", project, "-o", path := service.home.parent / project)
        service.http.delete("/api/projects", params={"project": project}).raise_for_status()
        _command(service, "import", path)

    return step


USUAL = {
    "memory": 3 * KB,
    "lesson": 3 * KB,
    "shared": 20 * KB,
    "auto": 10 * KB,
    "rules": 6 * KB,
    "query": 3 * KB,
    "message": 10 * KB,
    "note": 20 * KB,
    "request": 20 * KB,
    "transcript": 2 * MB,
    "export": 20 * KB,
}


def growth(only: list[str], kinds: list[str]) -> None:
    """With all background work. Each has a new service, whose memory no earlier step has grown."""
    print(f"{'':10} {'usual':>8} {'seconds':>8} {'at 10x':>8} {'ratio':>6} {'peak MB':>8} {'at 10x':>8}")
    for what in only or USUAL:
        with capped_service() as service:
            _, usual, large = (
                _settled_cost(service, what, kinds[0] if kinds else "prose", size)
                for size in (USUAL[what] // 2, USUAL[what], 10 * USUAL[what])
            )
        print(
            f"{what:10} {limits.format_size(USUAL[what]):>8} {usual.seconds:8.2f} {large.seconds:8.2f} "
            f"{large.seconds / usual.seconds:6.1f} {usual.peak / MB:8.0f} {large.peak / MB:8.0f}"
        )


def _settled_cost(service: Service, what: str, kind: str, size: int) -> Cost:
    project = uuid.uuid4().hex
    if what in LIMITS:
        send = prepare(service, what, kind, size, project)
    else:
        send = (prepare_transcript if what == "transcript" else prepare_transfer)(service, size, project)
    return cost_of(service, lambda: (send(), _await_jobs(service)))


def _await_jobs(service: Service) -> None:
    """Asks seldom, since each look costs the service time too."""
    while service.get("/api/status")["pending_jobs"]:
        time.sleep(2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("limits", "growth"))
    parser.add_argument("--only", action="append", choices=USUAL, default=[])
    parser.add_argument("--kind", action="append", choices=KINDS, default=[])
    arguments = parser.parse_args()
    (at_the_limits if arguments.part == "limits" else growth)(arguments.only, arguments.kind)


if __name__ == "__main__":
    main()
