"""The queue of background work. A job commits with the write that caused it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from afterwit.domain import job_kinds
from afterwit.domain.identity import Caller
from afterwit.store.database import Row, Transaction, load_queries

SQL = load_queries(__file__)
MAX_ATTEMPTS = 5
# A full disk or the like may pass, so a set-aside job gets more tries, at growing intervals over a day.
LATER_TRIES = 5
# A kill from outside looks like one that the job caused. Only time tells them apart, so a job that is cut
# off is set aside only after this many attempts, whose growing intervals add up to a day.
MAX_CUT_OFF_ATTEMPTS = MAX_ATTEMPTS + LATER_TRIES
_BULK_KINDS = [job_kinds.FILL_MISSING_VECTORS, job_kinds.REINDEX]
CUT_OFF = "the service or its database ended while the job ran"
# A request with no longer a delay counts as pending, and runs with the next one for its subject.
SHORT_DELAY = timedelta(seconds=2)


@dataclass(frozen=True)
class Queued:
    """A kind and subject for which requests are waiting."""

    caller: Caller
    kind: str
    subject: str
    is_bulk: bool = field(compare=False)  # of an import or a reindex, for which no live session waits
    seconds: float = field(compare=False)  # until the first is due


@dataclass(frozen=True)
class Job:
    """All the requests that were due for one kind and subject, which only one worker runs at a time."""

    caller: Caller
    kind: str
    subject: str
    payloads: tuple[dict[str, Any], ...]
    ids: tuple[int, ...]
    attempts: int = 0  # before this one
    must_wait: bool = False  # a repeated attempt was cut off, and nothing has postponed it yet


def enqueue(
    tx: Transaction,
    caller: Caller,
    kind: str,
    subject: str,
    payload: dict[str, Any] | None = None,
    *,
    delay: float = 0,
) -> None:
    """Queue a job to run `delay` seconds from now, once the transaction commits.

    Work that comes from a session has the session's id as its subject, so that erasure finds it.
    """
    params = {**vars(caller), "kind": kind, "subject": subject, "payload": payload or {}, "delay": delay}
    tx.run(SQL["enqueue"], params)
    tx.queued_work = True


def lock_subject(tx: Transaction, caller: Caller, kind: str, subject: str) -> None:
    """Wait for a running job of this kind and subject, and let none start until `tx` ends."""
    tx.run(SQL["lock_subject"], {**vars(caller), "kind": kind, "subject": subject})


def list_queued(tx: Transaction, kinds: Sequence[str]) -> list[Queued]:
    """Return the first subjects of each of these kinds, due or not, in the order in which to run them."""
    rows = tx.tuples(SQL["list_queued"], {"kinds": list(kinds), "bulk_kinds": _BULK_KINDS})
    return [Queued(Caller(org_id, user_id), *rest) for org_id, user_id, *rest in rows]


def claim(tx: Transaction, queued: Queued) -> Job | None:
    """Return a subject's due job and lock the subject until `tx` ends, or None if another worker has it."""
    params = {**vars(queued.caller), "kind": queued.kind, "subject": queued.subject}
    if not tx.value(SQL["try_lock_subject"], params):
        return None
    if not (rows := tx.all(SQL["take"], {**params, "short_delay": SHORT_DELAY})):
        return None
    tx.lift_time_limits()  # it idles while the work is done
    rows = _select_batch(rows, are_related=bool(queued.subject))
    return Job(
        queued.caller,
        queued.kind,
        queued.subject,
        tuple(row["payload"] for row in rows),
        tuple(row["id"] for row in rows),
        max(row["attempts"] for row in rows),
        any(map(_must_wait, rows)),
    )


def hasten(tx: Transaction, caller: Caller, kind: str, subject: str) -> None:
    """Make a subject's delayed requests due now."""
    if tx.run(SQL["hasten"], {**vars(caller), "kind": kind, "subject": subject, "short_delay": SHORT_DELAY}):
        tx.queued_work = True


def count_attempt(tx: Transaction, job: Job) -> None:
    """Record an attempt as cut off before it begins, since a job that kills the process cannot report it."""
    tx.run(SQL["count_attempt"], {**_build_params(job), "error": CUT_OFF})


def lock_rows(tx: Transaction, job: Job) -> None:
    """Lock the job's rows until `tx` ends, so that an erasure can see that it is running."""
    tx.run(SQL["lock_rows"], _build_params(job))
    tx.connection.execute(SQL["drop_snapshot"].encode(), prepare=False)


def finish(tx: Transaction, job: Job) -> None:
    """Delete a completed job from the queue."""
    tx.run(SQL["finish"], _build_params(job))


def fail(tx: Transaction, job: Job, error: str) -> None:
    """Record a job's error and schedule a retry, or set the job aside after its last attempt."""
    tx.run(SQL["fail"], {**_build_params(job), "error": error, "max_attempts": MAX_ATTEMPTS})


def postpone(tx: Transaction, job: Job) -> None:
    """Schedule a later attempt at a job that was cut off, or set it aside after its last."""
    tx.run(SQL["postpone"], {**_build_params(job), "max_attempts": MAX_CUT_OFF_ATTEMPTS})


def count_pending(tx: Transaction, caller: Caller) -> int:
    """Return how many of the caller's jobs are due or running."""
    return int(tx.value(SQL["count_pending"], {**vars(caller), "short_delay": SHORT_DELAY}))


def list_set_aside(tx: Transaction, caller: Caller) -> list[Row]:
    """Return the caller's jobs that failed too often, newest first, each with its last error."""
    return tx.all(SQL["list_set_aside"], vars(caller))


def retry_due_set_aside(tx: Transaction) -> None:
    """Give one more attempt to each set-aside job whose wait is over and that has later tries left."""
    if tx.run(SQL["give_another_try"], {"most_attempts": MAX_ATTEMPTS + LATER_TRIES}):
        tx.queued_work = True


def retry_set_aside(tx: Transaction, caller: Caller) -> int:
    """Queue all the caller's set-aside jobs afresh, and return how many there were."""
    tx.queued_work = True
    return tx.run(SQL["retry_set_aside"], vars(caller))


def _select_batch(rows: list[Row], *, are_related: bool) -> list[Row]:
    """Return the rows to run as one job: only those that must wait if there are any, or else normally all.

    Unrelated requests have their last attempt alone, so that a bad one takes no other with it.
    """
    if waiting := [row for row in rows if _must_wait(row)]:
        return waiting
    on_last_attempt = [row for row in rows if row["attempts"] >= MAX_ATTEMPTS - 1]
    return rows if are_related or not on_last_attempt else on_last_attempt[:1]


def _must_wait(row: Row) -> bool:
    """Return True if the row's last attempt was cut off, unless it was its first, as at any restart."""
    return bool(row["attempts"] > 1 and row["last_error"] == CUT_OFF)


def _build_params(job: Job) -> dict[str, Any]:
    return {"org_id": job.caller.org_id, "ids": list(job.ids)}
