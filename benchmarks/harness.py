"""A scratch service for a benchmark: its own home folder, port and database, none of the user's.

The database is made on the PostgreSQL at AFTERWIT_TEST_DATABASE_URL, or else on a private server.
"""

import os
import secrets
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx
import psycopg
from psycopg import sql
from psycopg.conninfo import make_conninfo

from afterwit.server.postgres.managed import ManagedServer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
CACHE = Path.home() / ".cache"


@dataclass(frozen=True)
class Service:
    http: httpx.Client
    pid: int
    home: Path
    database_url: str
    environment: dict[str, str]  # with which a hook or a command reaches this service

    def get(self, path: str, **params: Any) -> Any:
        return _answer(self.http.get(path, params=params))

    def post(self, path: str, /, **body: Any) -> Any:
        return _answer(self.http.post(path, json=body))

    def recall(self, query: str, project: str, **options: Any) -> list[dict[str, Any]]:
        return self.post("/api/recall", query=query, project=project, **options)["results"]

    def settle(self, seconds: float = 3600) -> None:
        """Waits until the model is ready and no background work is left."""
        deadline = time.monotonic() + seconds
        while not (status := self.get("/api/status"))["model_ready"] or status["pending_jobs"]:
            if time.monotonic() > deadline:
                raise SystemExit(f"the service did not settle: {status}")
            time.sleep(0.25)


@contextmanager
def scratch_server(folder: Path | None = None, *, large: bool = False) -> Iterator[str]:
    """The URL of a PostgreSQL on which databases may be made. A private one keeps its data in `folder`."""
    if url := os.getenv("AFTERWIT_TEST_DATABASE_URL"):
        yield url
        return
    with tempfile.TemporaryDirectory(prefix="afterwit-") as temporary:
        server = ManagedServer(folder or Path(temporary), large=large)
        try:
            yield server.start()
        finally:
            server.stop()


@contextmanager
def scratch_database(server_url: str, keep_as: str | None = None) -> Iterator[str]:
    """An empty database that is dropped afterwards; or, with `keep_as`, one that outlasts the run."""
    name = keep_as or f"afterwit_benchmark_{secrets.token_hex(6)}"
    with psycopg.connect(server_url, autocommit=True) as admin:
        if not admin.execute("SELECT FROM pg_database WHERE datname = %s", [name]).rowcount:
            admin.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
    try:
        yield make_conninfo(server_url, dbname=name)
    finally:
        if not keep_as:
            with psycopg.connect(server_url, autocommit=True) as admin:
                admin.execute(sql.SQL("DROP DATABASE {} WITH (FORCE)").format(sql.Identifier(name)))


@contextmanager
def scratch_service(
    database_url: str | None = None,
    *,
    model: str = MODEL,
    settle: bool = True,
    python: Path = Path(sys.executable),
    managed: bool = False,
    **settings: object,
) -> Iterator[Service]:
    """Runs `afterwit serve`. A keyword is a setting: `workers=0` sets AFTERWIT_WORKERS.

    With `managed`, the service runs its own PostgreSQL as a child, as it does by default.
    """
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="afterwit-")))
        port, token, home = _free_port(), secrets.token_hex(16), folder / "afterwit"
        chosen = {"home": home, "port": port, "token": token, "model": model, **settings}
        if managed:
            stack.callback(ManagedServer(home).erase)
        else:
            chosen["database_url"] = database_url or stack.enter_context(
                scratch_database(stack.enter_context(scratch_server()))
            )
        environment = scratch_environment(folder, chosen)
        log = stack.enter_context((folder / "serve.log").open("wb"))
        command = [python, "-m", "afterwit", "serve"]
        process = subprocess.Popen(command, env=environment, cwd=folder, stdout=log, stderr=log)
        stack.callback(_stop, process)
        headers = {"Authorization": f"Bearer {token}"}
        client = httpx.Client(
            base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=300, trust_env=False
        )
        stack.enter_context(client)
        while not _answers(client):
            if process.poll() is not None:
                raise SystemExit(f"the service did not start:\n{(folder / 'serve.log').read_text()}")
            time.sleep(0.02)
        url = str(chosen.get("database_url") or ManagedServer(home).url())
        service = Service(client, process.pid, home, url, environment)
        if settle:
            service.settle()
        yield service


def run_command(python: Path, service: Service, *arguments: object) -> None:
    """Runs `afterwit ARGUMENTS` in the service's home."""
    command = [python, "-P", "-m", "afterwit", *map(str, arguments)]
    subprocess.run(command, env=service.environment, check=True, capture_output=True, input=b"")


def model_cache() -> Path:
    """Where converted models are kept from one run to the next."""
    return Path(os.getenv("AFTERWIT_MODEL_CACHE") or CACHE / "afterwit-benchmarks")


def scratch_environment(home: Path, settings: Mapping[str, object]) -> dict[str, str]:
    """Shares the user's downloaded models, and nothing else of theirs."""
    private = ("AFTERWIT", "CLAUDE", "ANTHROPIC")
    return {
        "HF_HOME": str(CACHE / "huggingface"),
        **{name: value for name, value in os.environ.items() if not name.startswith(private)},
        "HOME": str(home),
        "AFTERWIT_MODEL_CACHE": str(model_cache()),
        **{f"AFTERWIT_{name.upper()}": str(value) for name, value in settings.items()},
    }


def median_milliseconds(
    sides: Mapping[str, Callable[[Any], object]], inputs: Iterable[Any]
) -> dict[str, float]:
    """Gives each input to every side in turn, so that the machine's load falls on them alike."""
    times: dict[str, list[float]] = {name: [] for name in sides}
    for value in inputs:
        for name, side in sides.items():
            start = time.perf_counter()
            side(value)
            times[name].append((time.perf_counter() - start) * 1000)
    return {name: statistics.median(taken) for name, taken in times.items()}


def _answer(response: httpx.Response) -> Any:
    if response.is_error:
        raise SystemExit(f"{response.request.url.path} answered {response.status_code}: {response.text}")
    return response.json()


def _answers(client: httpx.Client) -> bool:
    try:
        return client.get("/api/status").is_success
    except httpx.TransportError:
        return False


def _free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.terminate()
    try:
        process.wait(30)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
