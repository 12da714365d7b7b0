"""Many sessions on two replicas behind PgBouncer: nothing may fail, be lost, be doubled or pile up.

python -m benchmarks.load [--sessions 50] [--seconds 300]
"""

import argparse
import os
import shutil
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import httpx
import psutil
import psycopg

if not __package__:  # run as a file
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from benchmarks import footprint
from benchmarks.harness import Service, scratch_database, scratch_server, scratch_service
from benchmarks.lessons import check_lessons
from benchmarks.load_sessions import Record, Terminal
from benchmarks.pooler import pgbouncer

_ADMIN = "/api/admin/organisations"
_SESSIONS_IN_A_PROJECT = 10
_LONGEST_DRAIN = 300
_FLAT = 1.10  # the last fifth of the run against the second, when the model and pools are warm

Connection = psycopg.Connection[tuple[Any, ...]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sessions", type=int, default=50)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--pause", type=float, default=1.0, help="mean seconds between a session's hooks")
    options = parser.parse_args()
    if not (pooler := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
        raise SystemExit("pgbouncer is not installed")
    with ExitStack() as stack:
        url = stack.enter_context(scratch_database(stack.enter_context(scratch_server())))
        pooled = stack.enter_context(pgbouncer(pooler, url, size=24))
        replicas = [stack.enter_context(scratch_service(pooled)) for _ in range(2)]
        database = stack.enter_context(psycopg.connect(url, autocommit=True))
        terminals = _terminals(stack, replicas, options.sessions, options.pause)
        spent_before, began = _processor_seconds(replicas, database), time.monotonic()
        megabytes, backlog = _run(terminals, replicas, database, began + options.seconds)
        seconds = time.monotonic() - began
        while _queued(database) and time.monotonic() - began - seconds < _LONGEST_DRAIN:
            time.sleep(0.1)
        drained_in = time.monotonic() - began - seconds
        spent = _processor_seconds(replicas, database) - spent_before
        (event_bytes,) = next(database.execute("SELECT pg_total_relation_size('events')"))
        record = Record()
        for terminal in terminals:
            record.add(terminal.record)
        faults = _faults(record, database)
        lesson_faults = _check_lessons(terminals, database)  # last, since it sends events of its own
        faults["lessons that are lost, doubled or do not fire"] = len(lesson_faults)
    _print_times(record, seconds)
    print(f"{len(record.worked):,} sessions sent {len(record.events):,} events")
    written, shared = sum(len(t.lessons) for t in terminals), sum(len(t.lines) for t in terminals)
    print(f"{written:,} lessons written, and {shared:,} read from shared files", *lesson_faults, sep="\n  ")
    print(f"an event takes {event_bytes / len(record.events):,.0f} bytes with its indexes")
    for name, taken in spent.items():
        print(f"{name}: {1000 * taken / record.statuses.total():.1f} ms of processor time a request")
    print(f"{len(record.holds):,} claims granted, {record.stopped_edits:,} edits stopped")
    print(f"queue: at most {backlog:,} jobs, empty {drained_in:.1f} s after the last request")
    growths = [_growth(samples) for samples in megabytes]
    for samples, growth in zip(megabytes, growths, strict=True):
        print(f"replica: peak {max(samples):.0f} MB resident, last fifth / second fifth {growth:.3f}")
    faults["replicas whose memory grew"] = sum(growth > _FLAT for growth in growths)
    for name, count in faults.items():
        print(f"{count:6,} {name}")
    sys.exit(any(faults.values()))


def _terminals(stack: ExitStack, replicas: list[Service], count: int, pause: float) -> list[Terminal]:
    """Each has a user and a token of its own; every project shares its learnings."""
    admin, terminals = replicas[0], []
    admin.post(_ADMIN, name="acme")
    for number in range(count):
        project = f"github.com/acme/shop{number // _SESSIONS_IN_A_PROJECT}"
        admin.http.put(f"{_ADMIN}/acme/projects", json={"project": project, "share_learnings": True})
        admin.post(f"{_ADMIN}/acme/users", name=f"dev{number}")
        token = admin.post(f"{_ADMIN}/acme/tokens", user=f"dev{number}")["token"]
        options: dict[str, Any] = {
            "headers": {"Authorization": f"Bearer {token}"},
            "timeout": 60,
            "trust_env": False,
        }
        clients = [stack.enter_context(httpx.Client(base_url=r.http.base_url, **options)) for r in replicas]
        terminals.append(Terminal(number, project, clients, pause))
    return terminals


def _run(
    terminals: list[Terminal], replicas: list[Service], database: Connection, until: float
) -> tuple[list[list[float]], int]:
    """Each replica's resident megabytes, second by second, and the longest that the queue got."""
    megabytes: list[list[float]] = [[] for _ in replicas]
    backlog = 0
    with ThreadPoolExecutor(len(terminals)) as pool:
        running = [pool.submit(terminal.run, until) for terminal in terminals]
        while wait(running, timeout=1).not_done:
            backlog = max(backlog, _queued(database))
            for samples, replica in zip(megabytes, replicas, strict=True):
                samples.append(footprint.megabytes(replica.pid))
        for each in running:
            each.result()
    return megabytes, backlog


def _processor_seconds(replicas: list[Service], database: Connection) -> Counter[str]:
    """Unlike latency, this hardly depends on what else the machine is doing. Background work is included."""
    backends = database.execute("SELECT pid FROM pg_stat_activity WHERE datname = current_database()")
    pids = {"replicas": [replica.pid for replica in replicas], "PostgreSQL": [pid for (pid,) in backends]}
    spent: Counter[str] = Counter()
    for name, group in pids.items():
        for pid in group:
            with suppress(psutil.Error):
                spent[name] += footprint.cpu_seconds(pid)
    return spent


def _queued(database: Connection) -> int:
    return database.execute("SELECT FROM jobs").rowcount


def _faults(record: Record, database: Connection) -> dict[str, int]:
    stored = Counter(
        database.execute("SELECT session_id, kind, coalesce(nullif(call_id, ''), text) FROM events")
    )
    wordings = database.execute(
        "SELECT project, content, w.user_id, session_id, draft_key FROM ("
        "  SELECT scope_id, content, user_id, session_id, draft_key, type FROM archival_memory"
        "  UNION ALL SELECT scope_id, content, user_id, session_id, draft_key, type FROM sightings"
        ") AS w JOIN scopes ON scopes.id = scope_id WHERE type = 'ERROR_FIX'"
    ).fetchall()
    live = Counter(database.execute("SELECT scope_id, content FROM archival_memory WHERE status = 'live'"))
    handoffs = {id for (id,) in database.execute("SELECT session_id FROM handoffs")}
    return {
        "answers with a 5xx status": sum(n for status, n in record.statuses.items() if status >= 500),
        "other failed requests": sum(
            n for status, n in record.statuses.items() if status < 500 and status != 200
        ),
        "lost events": len(record.events - stored.keys()),
        "duplicate events": stored.total() - len(record.events & stored.keys()),
        "fixes that were not learned": sum(
            not any(project == row[0] and error in row[1] for row in wordings)
            for project, error in record.fixes
        ),
        "duplicate memories": live.total() - len(live) + len(wordings) - len({row[2:] for row in wordings}),
        "sessions without a handoff": len(record.worked - handoffs),
        "double claims": record.double_claims(),
        "claims left behind": database.execute("SELECT FROM file_claims").rowcount,
        "jobs left in the queue or set aside": _queued(database),
    }


def _check_lessons(terminals: list[Terminal], database: Connection) -> list[str]:
    """Each replica has its own copy of the triggers, so they take turns to show that these fire."""
    user_ids = dict(database.execute("SELECT name, id FROM users").fetchall())
    return [
        fault
        for number, terminal in enumerate(terminals)
        for fault in check_lessons(
            database,
            terminal.replicas[number % len(terminal.replicas)],
            terminal.project,
            [*terminal.lessons, *terminal.lines],
            terminal.removed_lines,
            user_ids[f"dev{number}"],
        )
    ]


def _print_times(record: Record, seconds: float) -> None:
    everything = [each for times in record.milliseconds.values() for each in times]
    print(f"{len(everything):,} requests in {seconds:.0f} s: {len(everything) / seconds:.1f} a second")
    print(f"{'request':20} {'count':>7} {'p50 ms':>8} {'p99 ms':>8}")
    for name, times in {**dict(sorted(record.milliseconds.items())), "all": everything}.items():
        p50, p99 = statistics.median(times), sorted(times)[len(times) * 99 // 100]
        print(f"{name:20} {len(times):7,} {p50:8.1f} {p99:8.1f}")


def _growth(samples: list[float]) -> float:
    fifth = max(len(samples) // 5, 1)
    return statistics.median(samples[-fifth:]) / statistics.median(samples[fifth : 2 * fifth] or samples)


if __name__ == "__main__":
    main()
