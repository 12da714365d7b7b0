"""The queue of background work. A job commits with the write that caused it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from afterwit.model.identity import Caller
from afterwit.store.database import Row, Transaction, load_queries

SQL = load_queries(__file__)
MAX_ATTEMPTS = 5


@dataclass(frozen=True)
class Job:
    """Everything that was due for one kind and subject. No two workers hold the same pair."""

    caller: Caller
    kind: str
    subject: str
    payloads: tuple[dict[str, Any], ...]
    ids: tuple[int, ...]


def enqueue(
    tx: Transaction,
    caller: Caller,
    kind: str,
    subject: str,
    payload: dict[str, Any] | None = None,
    *,
    delay: float = 0,
) -> None:
    """Work that comes of a session has the session's id as its subject, so that erasure finds it."""
    params = {**vars(caller), "kind": kind, "subject": subject, "payload": payload or {}, "delay": delay}
    tx.run(SQL["enqueue"], params)
    tx.queued_work = True


def take(tx: Transaction, kinds: Sequence[str]) -> Job | None:
    """The longest-waiting job that no other worker has; it is held until `tx` ends."""
    for subject in tx.all(SQL["due_subjects"], {"kinds": list(kinds)}):
        if tx.value(SQL["try_lock_subject"], subject) and (rows := tx.all(SQL["take"], subject)):
            tx.connection.execute(SQL["drop_snapshot"].encode(), prepare=False)
            return Job(
                Caller(subject["org_id"], subject["user_id"]),
                subject["kind"],
                subject["subject"],
                tuple(row["payload"] for row in rows),
                tuple(row["id"] for row in rows),
            )
    return None


def finish(tx: Transaction, job: Job) -> None:
    tx.run(SQL["finish"], {"org_id": job.caller.org_id, "ids": list(job.ids)})


def fail(tx: Transaction, job: Job, error: str) -> None:
    params = {"org_id": job.caller.org_id, "ids": list(job.ids), "error": error, "max_attempts": MAX_ATTEMPTS}
    tx.run(SQL["fail"], params)


def seconds_until_due(tx: Transaction, kinds: Sequence[str]) -> float | None:
    seconds = tx.value(SQL["seconds_until_due"], {"kinds": list(kinds)})
    return None if seconds is None else float(seconds)


def count_pending(tx: Transaction, caller: Caller) -> int:
    return int(tx.value(SQL["count_pending"], vars(caller)))


def list_set_aside(tx: Transaction, caller: Caller) -> list[Row]:
    return tx.all(SQL["list_set_aside"], vars(caller))


def retry_set_aside(tx: Transaction, caller: Caller) -> int:
    tx.queued_work = True
    return tx.run(SQL["retry_set_aside"], vars(caller))
