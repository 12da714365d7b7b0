"""What afterwit costs behind its hooks, beside an earlier commit in the same run.

    python -m benchmarks.cost HISTORIES [calls] [long] [year] [import] [idle] [mcp] [--commit ID | --alone]

HISTORIES is the folder that benchmarks/histories.py takes. Its sessions are played in one repository,
the first of each history first. Processor time is that of the service, its children and its database,
background work included, in starts of a bare interpreter.
"""

import argparse
import gzip
import json
import resource
import subprocess
import sys
import tempfile
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from pathlib import Path
from statistics import mean, median

import psutil
import psycopg

from benchmarks import footprint, old_release
from benchmarks.harness import Service, run_command, scratch_service
from benchmarks.history_player import RECORDED_ROOT, Player, Row

SESSIONS = 12
LONG_SESSION, SAMPLE = 1000, 100  # tool calls
SESSIONS_A_YEAR = 500
THINGS = ("tax", "post", "cart", "price", "stock", "order", "refund", "coupon", "invoice")
IDLE_SECONDS = 15 * 60
PAUSE = 0.1  # an agent thinks between its calls, so the work of one is not merged with that of the next


class PacedPlayer(Player):
    """Counts the tool calls, pauses after each, and can note the processor time at some of them.

    A bare interpreter is started in each pause, so that the machine's load falls on both alike.
    """

    def __init__(self, service: Service, history: Path) -> None:
        super().__init__(service, history)
        self.database = psycopg.connect(service.database_url, autocommit=True)
        self.backend_pid = self.database.info.backend_pid
        self.database_pid = psutil.Process(self.backend_pid).ppid()
        self.bare_starts: list[float] = []  # one for each call
        self.marks: dict[int, tuple[float, int] | None] = {}

    @property
    def calls(self) -> int:
        return len(self.bare_starts)

    def finish(self, call: Row, result: Row, line: Row, number: int) -> None:
        super().finish(call, result, line, number)
        time.sleep(PAUSE)
        self.bare_starts.append(time_bare_start())
        if self.calls in self.marks:
            self.marks[self.calls] = self.mark()

    def hook(self, event: str, line: int, **fields: object) -> None:
        super().hook(event, line, **fields)
        if event == "Stop":  # the user reads the answer, so no work is merged with the next turn's
            self.wait_for_work()

    def wait_for_work(self) -> None:
        """Wait for the spool and the queue, without the cost to the service of being asked."""
        query = "SELECT FROM jobs WHERE run_at < now() + interval '5 s'"
        while any(self.service.home.glob("spool/*.send")) or self.database.execute(query).rowcount:
            time.sleep(0.05)

    def mark(self) -> tuple[float, int]:
        """Return the processor seconds and the number of calls so far."""
        self.wait_for_work()
        spent = footprint.cpu_seconds(self.service.pid) + footprint.cpu_seconds(self.database_pid)
        return spent - footprint.cpu_seconds(self.backend_pid), self.calls

    def compute_cost(self, start: tuple[float, int], end: tuple[float, int]) -> float:
        """Return the bare starts that each call between two marks took."""
        return (end[0] - start[0]) / sum(self.bare_starts[start[1] : end[1]])

    def measure(self, sessions: list[Path]) -> float:
        """Play the sessions, and return the bare starts for each tool call, with work that was put off."""
        start = self.mark()
        for path in sessions:
            self.play(path, [], only_if_asked=False)
        self.database.execute("UPDATE jobs SET run_at = now()")
        return self.compute_cost(start, self.mark())


@contextmanager
def installed(python: Path, history: Path) -> Iterator[PacedPlayer]:
    with scratch_service(python=python) as service:
        run_command(python, service, "install")
        yield PacedPlayer(service, history)


def time_bare_start() -> float:
    """Return the processor seconds that a bare interpreter takes."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run([sys.executable, "-I", "-S", "-c", "pass"], check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def list_sessions(histories: Path) -> list[Path]:
    """Return the first session of each history, then the second of each, and so on."""
    return sorted(histories.glob("*/[0-9]*.jsonl.gz"), key=lambda path: (path.name, path.parent.name))


def warm_up(player: PacedPlayer) -> None:
    """Play one session unmeasured: a service compiles its patterns and plans its queries once a day."""
    player.measure(list_sessions(player.history)[-1:])


def read_lines(path: Path) -> list[Row]:
    return [json.loads(line) for line in gzip.decompress(path.read_bytes()).splitlines() if line.strip()]


def write_past_sessions(player: Player, count: int) -> Path:
    """Write the history's sessions over and over as transcripts of the last year, and return their folder."""
    (folder := player.repo.parent / "past").mkdir()
    for number, path in enumerate(islice(cycle(list_sessions(player.history)), count)):
        id, began = str(uuid.uuid4()), datetime.now(UTC) - timedelta(days=365 * (1 - number / count) + 1)
        lines = (
            line | {"sessionId": id, "timestamp": (began + timedelta(seconds=second)).isoformat()}
            for second, line in enumerate(read_lines(path))
        )
        text = "".join(json.dumps(line) + "\n" for line in lines)
        (folder / f"{id}.jsonl").write_text(text.replace(RECORDED_ROOT, str(player.repo)))
    return folder


def measure_calls(python: Path, history: Path) -> str:
    with installed(python, history) as player:
        warm_up(player)
        first = player.calls
        starts = player.measure(list_sessions(history)[:SESSIONS])
    bare = player.bare_starts[first:]
    return f"each of {len(bare)} tool calls takes {starts:.2f} bare starts of {mean(bare) * 1000:.1f} ms"


def measure_long_session(python: Path, history: Path) -> str:
    """Play a session whose first calls come again as its last, with other sessions' calls in between."""
    lines, calls, opening = [], 0, 0
    for line in (line for path in list_sessions(history) for line in read_lines(path)):
        if calls < LONG_SESSION - SAMPLE:
            lines.append(json.dumps(line))
            calls += lines[-1].count('"type": "tool_result"')
            opening = len(lines) if calls <= SAMPLE else opening
    lines += [
        line.replace('"toolu_', '"again_').replace('uuid": "', 'uuid": "again') for line in lines[:opening]
    ]
    with installed(python, history) as player:
        (path := player.repo.parent / "00.jsonl.gz").write_bytes(gzip.compress("\n".join(lines).encode()))
        warm_up(player)
        player.marks = dict.fromkeys(player.calls + at for at in (10, SAMPLE, calls + 10, calls + SAMPLE))
        player.measure([path])
    first, second, third, fourth = player.marks.values()
    ratio = player.compute_cost(third, fourth) / player.compute_cost(first, second)
    return f"calls {calls + 10} to {calls + SAMPLE} take {ratio:.2f} times the same calls at the start"


def measure_year(python: Path, history: Path) -> str:
    sessions = list_sessions(history)[:2]
    with installed(python, history) as player:
        warm_up(player)
        empty = player.measure(sessions)
    with installed(python, history) as player:
        run_command(python, player.service, "import", write_past_sessions(player, SESSIONS_A_YEAR))
        warm_up(player)
        full = player.measure(sessions)
    return f"after {SESSIONS_A_YEAR} sessions, the same turns take {full / empty:.2f} times as much"


def time_live_fix(player: Player, name: str) -> float:
    """Return the seconds from a check that passes until its fix is stored."""
    player.session, player.id, player.transcript = "live", str(uuid.uuid4()), player.repo.parent / "none"
    check = {"tool_name": "Bash", "tool_input": {"command": f"pytest tests/test_{name}.py"}}
    edit = {"file_path": str(player.repo / f"{name}.py"), "old_string": name.upper(), "new_string": name}
    player.hook("PostToolUseFailure", 0, **check, tool_use_id="1", error=f"Exit code 1\nKeyError: '{name}'")
    player.hook("PostToolUse", 0, tool_name="Edit", tool_input=edit, tool_use_id="2", tool_response={})
    time.sleep(1)  # the agent decides to run the check again
    began = time.perf_counter()
    player.hook("PostToolUse", 0, **check, tool_use_id="3", tool_response={"stdout": "1 passed"})
    query = """
        SELECT FROM archival_memory WHERE session_id = %(id)s
        UNION ALL SELECT FROM sightings WHERE session_id = %(id)s
    """
    while not player.database.execute(query, {"id": player.id}).rowcount:
        time.sleep(0.01)
    return time.perf_counter() - began


def measure_import(python: Path, history: Path) -> str:
    names = (f"{thing}_{part}" for part in ("rate", "limit", "code") for thing in THINGS)
    with installed(python, history) as player:
        quiet = median(time_live_fix(player, name) for name in islice(names, len(THINGS)))
        command = [python, "-P", "-m", "afterwit", "import", write_past_sessions(player, 100)]
        with subprocess.Popen(
            command, env=player.service.environment, stdout=subprocess.DEVNULL
        ) as importing:
            time.sleep(10)
            busy = []
            while importing.poll() is None and len(busy) < len(THINGS):
                busy.append(time_live_fix(player, next(names)))
            importing.terminate()
    during = f"{median(busy):.2f} s, at most {max(busy):.2f} s in {len(busy)} tries"
    return f"a live fix is stored after {quiet:.2f} s, and during an import after {during}"


def measure_idle(python: Path, history: Path) -> str:
    """Play two sessions on the default set-up, in which the database is the service's child, and wait."""
    with scratch_service(python=python, managed=True) as service:
        run_command(python, service, "install")
        player = PacedPlayer(service, history)
        player.measure(list_sessions(history)[:2])
        measure_mcp_call(python, service)
        time.sleep(IDLE_SECONDS)
        both, database = map(footprint.megabytes, (service.pid, player.database_pid))
    return f"when idle, the service and its database take {both:.0f} MB, the database alone {database:.0f} MB"


def measure_mcp_call(python: Path, service: Service) -> float:
    """Search once through `afterwit mcp`, and return the megabytes that it then has resident."""
    client = {"name": "benchmark", "version": "1"}
    greeting = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": client}
    search = {"name": "search_memory", "arguments": {"query": "tests"}}
    messages = [
        {"id": 1, "method": "initialize", "params": greeting},
        {"method": "notifications/initialized"},
        {"id": 2, "method": "tools/list"},
        {"id": 3, "method": "tools/call", "params": search},
    ]
    command, pipe = [python, "-P", "-m", "afterwit", "mcp"], subprocess.PIPE
    with psutil.Popen(command, env=service.environment, stdin=pipe, stdout=pipe) as server:
        for message in messages:
            server.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            server.stdin.flush()
            if "id" in message and json.loads(server.stdout.readline())["result"].get("isError"):
                raise SystemExit("the MCP server's call failed")
        return footprint.megabytes(server.pid)


def measure_mcp(python: Path, history: Path) -> str:
    with scratch_service(python=python) as service:
        return f"`afterwit mcp` takes {measure_mcp_call(python, service):.0f} MB"


PARTS: dict[str, Callable[[Path, Path], str]] = {
    "calls": measure_calls,
    "long": measure_long_session,
    "year": measure_year,
    "import": measure_import,
    "idle": measure_idle,
    "mcp": measure_mcp,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("histories", type=Path)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--commit", default=old_release.FIRST_RELEASE)
    parser.add_argument("--alone", action="store_true", help="leave the earlier commit out")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="afterwit-") as folder:
        pythons = {"now": Path(sys.executable)}
        if not options.alone:
            pythons[options.commit] = old_release.check_out(options.commit, Path(folder))
        for part in options.parts:
            for name, python in pythons.items():
                print(f"{name}: {PARTS[part](python, options.histories)}", flush=True)


if __name__ == "__main__":
    main()
