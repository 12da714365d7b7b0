"""kill -9 on the service, a worker and PostgreSQL at random moments under load; then, is everything there?

python -m benchmarks.kills [--kills 100] [--seed 1]

Nothing here restarts the service or the database: a hook does the one, and the service the other.
"""

import argparse
import os
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import httpx
import psutil
import psycopg

from afterwit.client.home import STARTING_FILE, remove
from afterwit.server import state
from afterwit.server.postgres.managed import ManagedServer
from benchmarks.harness import CACHE, model_cache
from benchmarks.kill_load import Load
from tests.support.processes import Service, wait_until

VICTIMS = ("service", "worker", "postmaster", "backend", "database", "everything")
_SHARE_DURING_RECOVERY = 0.25
_SECONDS_TO_RECOVER = 300
_SECONDS_TO_CATCH_UP = 3600
_PROBES = 10_000
# The handoff of a session that goes on is embedded only after an hour, which is not waited for.
_WAITING_JOB = """
    SELECT FROM jobs WHERE set_aside_at IS NULL
    AND (attempts > 0 OR run_at < now() + interval '2 minutes') LIMIT 1
"""


@dataclass(frozen=True)
class Outcome:
    kills: Counter[str]
    acknowledged: Counter[str]
    spooled: int
    index: dict[str, Any]
    faults: list[str]


def run(folder: Path, victims: Sequence[str], seed: int) -> Outcome:
    """The worker is a replica on the same database that is sent no requests."""
    chance, kills = random.Random(seed), Counter[str]()
    with Service(folder / "service").up() as service:
        url = ManagedServer(service.home).url()
        with Service(folder / "worker", url).up(wait_for_model=False) as worker:
            load = Load(service, seed)
            with load.running():
                for victim in victims:
                    time.sleep(chance.uniform(0.2, 3))
                    while not _kill(_processes_of(victim, service, worker, chance)):
                        _await_recovery(service, worker)
                    kills[victim] += 1
                    print(f"kill {kills.total()}: {victim}", file=sys.stderr)
                    if chance.random() > _SHARE_DURING_RECOVERY:
                        _await_recovery(service, worker)
                _await_recovery(service, worker)
            return outcome_of(service, url, kills, [load])


def outcome_of(service: Service, url: str, kills: Counter[str], loads: Sequence[Load]) -> Outcome:
    service.run("notes", "sync")
    for load in loads:
        load.start_session()
    _await_jobs(service, url)
    index = service.http.get("/api/index", params={"probes": _PROBES}).raise_for_status().json()
    faults = [
        *(fault for load in loads for fault in (*load.faults, *load.check(url))),
        *(f"{name}: {count}" for name, count in index.items() if name.startswith("wrong") and count),
        *(f"set aside: {job}" for job in service.status()["set_aside_jobs"]),
    ]
    acknowledged = sum((load.acknowledged() for load in loads), Counter[str]())
    return Outcome(kills, acknowledged, sum(len(load.spooled) for load in loads), index, faults)


def report(outcome: Outcome) -> None:
    print(f"kills: {outcome.kills.total()} {dict(outcome.kills)}")
    print(f"acknowledged: {outcome.acknowledged.total():,} {dict(outcome.acknowledged)}")
    print(f"hook calls that went through the spool: {outcome.spooled:,}")
    print(f"vectors that the HNSW index finds: {outcome.index['found_in_graph']:.2%}")
    print(f"faults: {len(outcome.faults)}", *outcome.faults, sep="\n  ")
    raise SystemExit(bool(outcome.faults))


def _await_jobs(service: Service, url: str) -> None:
    """Those that wait to be tried again are not among a status's pending jobs."""
    service.settle(_SECONDS_TO_CATCH_UP)
    with psycopg.connect(url, autocommit=True) as connection:
        waiting = partial(connection.execute, _WAITING_JOB)
        wait_until(lambda: not waiting().rowcount, _SECONDS_TO_CATCH_UP)


def _processes_of(
    victim: str, service: Service, worker: Service, chance: random.Random
) -> list[psutil.Process]:
    def if_running(replica: Service) -> list[psutil.Process]:
        return [replica.process] if state.is_running(replica.home) and state.read(replica.home) else []

    try:
        postmaster = [first] if (first := service.database_process) else []
        backends = first.children() if first else []
        return {
            "service": if_running(service),
            "worker": if_running(worker),
            "postmaster": postmaster,
            "backend": chance.sample(backends, min(len(backends), 1)),
            "database": postmaster + backends,
            "everything": if_running(service) + if_running(worker) + postmaster + backends,
        }[victim]
    except psutil.NoSuchProcess:
        return []


def _kill(processes: list[psutil.Process]) -> bool:
    killed = False
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
            killed = True
    return killed


def _await_recovery(service: Service, worker: Service) -> None:
    # After a start that was itself killed, hooks would wait two minutes before the next.
    remove(service.home / STARTING_FILE)
    wait_until(lambda: _answers(service), _SECONDS_TO_RECOVER)
    wait_until(lambda: _answers(worker) or not worker.run("up", "--no-wait", check=False).code)


def _answers(service: Service) -> bool:
    try:
        return service.http.get("/api/status").is_success
    except httpx.TransportError:
        return False


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """For the homes of one run, whose services take their models from the benchmarks' cache."""
    os.environ.setdefault("HF_HOME", str(CACHE / "huggingface"))
    os.environ["AFTERWIT_MODEL_CACHE"] = str(model_cache())
    with tempfile.TemporaryDirectory(prefix="afterwit-") as folder:
        yield Path(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    victims = random.Random(arguments.seed).choices(VICTIMS, k=arguments.kills)
    with scratch_folder() as folder:
        outcome = run(folder, victims, arguments.seed)
    report(outcome)


if __name__ == "__main__":
    main()
