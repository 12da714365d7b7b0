"""Checks the service and what it depends on: through its status if it answers, else directly."""

import shutil
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from afterwit import __version__, limits
from afterwit.client.http import Client
from afterwit.doctor.finding import Finding, explain_failure
from afterwit.errors import AfterwitError
from afterwit.server import control, state
from afterwit.settings import load_settings

Status = dict[str, Any]

_ENOUGH_FREE_BYTES = 500_000_000


def check_home(home: Path) -> Iterator[Finding]:
    """Check that the settings are valid, and that the home folder is private and has free space."""
    try:
        load_settings(home)
    except AfterwitError as error:
        yield explain_failure("settings", error, "correct it; see docs/reference/settings.md")
    else:
        yield Finding("settings", "ok", "valid")
    if not home.exists():
        yield Finding("home", "skipped", f"{home} does not exist yet")
    elif home.stat().st_mode & 0o077:
        yield Finding("home", "failed", f"{home} is open to other users", "run `chmod 700` on it")
    elif (free := shutil.disk_usage(home).free) < _ENOUGH_FREE_BYTES:
        yield Finding("home", "warning", f"the disk of {home} has {free / 1e6:.0f} MB free", "make room")
    else:
        yield Finding("home", "ok", str(home))


def check_running_service(client: Client, status: Status) -> Iterator[Finding]:
    """Check the version, database, model, queue, index and language model of a service that answers."""
    if status["version"] == __version__:
        yield Finding("service", "ok", f"version {__version__} at {client.url}")
    else:
        remedy = "run `afterwit up --restart`" if client.is_local else "upgrade the older of the two"
        detail = f"the service is version {status['version']} and this command {__version__}"
        yield Finding("service", "warning", detail, remedy)
    yield from _check_database(status["database"])
    yield _check_model(status)
    yield _check_queue(status)
    yield _check_index(Client(client.home, timeout=limits.LONG_REQUEST_SECONDS))
    yield _check_language_model(status["language_model"])


def check_silent_service(home: Path, is_local: bool, error: AfterwitError) -> Iterator[Finding]:
    """Say why the service does not answer, and check its database directly if it is local."""
    last = state.read(home) if is_local else None
    if last and last.error and not state.is_running(home):
        yield explain_failure("service", AfterwitError(f"it could not start: {last.error}"))
    elif last and last.phase != state.READY and state.is_running(home):
        yield Finding("service", "failed", f"not ready ({last.phase})", "wait, or see `afterwit logs`")
    elif is_local and control.is_marked_stopped(home):
        yield Finding("service", "failed", "stopped with `afterwit down`", "run `afterwit up`")
    else:
        yield explain_failure("service", error)
    if is_local and find_spec("psycopg"):
        yield from _check_database_directly(home)
    for name in ("model", "queue", "index", "language model"):
        yield Finding(name, "skipped", "only a running service can tell")


def _check_database_directly(home: Path) -> Iterator[Finding]:
    """Connect to the database without the service, and check it."""
    from afterwit.server.postgres.managed import ManagedServer
    from afterwit.store import schema
    from afterwit.store.connections import connect
    from afterwit.store.database import Transaction

    server = ManagedServer(home)
    try:
        own_url = load_settings(home).database_url
        if not own_url and not server.is_running():
            detail = f"afterwit's own server is not running; its log is {server.log}"
            yield Finding("database", "failed", detail, "run `afterwit up`")
            return
        with connect(own_url or server.url()) as connection:
            yield from _check_database({**schema.describe(Transaction(connection)), "managed": not own_url})
    except AfterwitError as error:
        yield explain_failure("database", error, "correct the settings first")


def _check_database(database: Status) -> Iterator[Finding]:
    """Report PostgreSQL's version, and check that pgvector is there."""
    whose = "managed by afterwit" if database["managed"] else "from AFTERWIT_DATABASE_URL"
    yield Finding("database", "ok", f"PostgreSQL {database['postgres']}, {whose}")
    version = database["pgvector"]
    if not version:
        remedy = "install pgvector 0.8 or later on that server, then run `afterwit up`"
        yield Finding("extension", "failed", "the database has no pgvector", remedy)
    else:
        yield Finding("extension", "ok", f"pgvector {version}")


def _check_model(status: Status) -> Finding:
    if status["model_error"]:
        return explain_failure(
            "model", AfterwitError(status["model_error"]), "check the network and AFTERWIT_MODEL"
        )
    if not status["model_ready"]:
        detail = f"{status['model']} is {status['model_state']}, and only text search works meanwhile"
        return Finding(
            "model", "warning", f"{detail}. {status['notice']}".strip(), "run `afterwit up --wait`"
        )
    detail = f"{status['model']}, {status['dimensions']} dimensions, on {status['model_backend']}"
    if status["notice"]:
        return Finding("model", "warning", f"{detail}. {status['notice']}")
    return Finding("model", "ok", detail)


def _check_queue(status: Status) -> Finding:
    """Check that no background job was set aside after failing."""
    if not (failed := status["set_aside_jobs"]):
        return Finding("queue", "ok", f"{status['pending_jobs']:,} waiting, none set aside")
    detail = f"{len(failed)} set aside after failing; the last is {failed[0]['kind']} ({failed[0]['error']})"
    return Finding("queue", "failed", detail, "see `afterwit logs`, then run `afterwit doctor --retry-jobs`")


def _check_index(client: Client) -> Finding:
    """Check that the search index agrees with the tables, and that the HNSW index finds its vectors."""
    try:
        report = client.get("/api/index")
    except AfterwitError as error:
        return explain_failure("index", error)
    counts = {name.removeprefix("wrong_"): n for name, n in report.items() if name.startswith("wrong_") and n}
    if counts:
        detail = "it disagrees with the tables: " + ", ".join(f"{name} {n:,}" for name, n in counts.items())
        return Finding("index", "failed", detail, "run `afterwit doctor --repair-index`")
    if (share := report["found_in_graph"]) < limits.MIN_HNSW_RECALL:
        detail = f"the HNSW index finds only {share:.0%} of the vectors tried"
        return Finding("index", "failed", detail, "run `afterwit reindex`")
    return Finding("index", "ok", "agrees with the tables")


def _check_language_model(use: Status | None) -> Finding:
    """Check the language model, if one is set, for errors and a used-up daily budget."""
    name = "language model"
    if use is None:
        return Finding(name, "ok", "none is set, so the rules work alone")
    if use["trouble"]:
        return Finding(name, "failed", use["trouble"], "check the AFTERWIT_LLM settings, or unset them")
    detail = (
        f"{use['provider']} {use['model']}, {use['tokens_today']:,} of {use['daily_tokens']:,} tokens today"
    )
    if use.get("notice"):
        detail += ", from your Claude subscription"
    if use["tokens_today"] >= use["daily_tokens"]:
        return Finding(name, "warning", detail, "wait until tomorrow, or raise AFTERWIT_LLM_DAILY_TOKENS")
    if failures := use["failures_this_week"]:
        counts = ", ".join(f"{count} {fault}" for fault, count in failures.items())
        return Finding(name, "warning", f"{detail}; failed calls this week: {counts}", "see `afterwit logs`")
    return Finding(name, "ok", detail)
