"""The job queue."""

import signal
import subprocess
import sys
import threading

import pytest

from afterwit.server import job_handlers
from afterwit.server.worker import Worker
from afterwit.store.database import Database
from afterwit.store.runtime import jobs
from tests.support.jobs import fetch_next, get_seconds_until_due, run_next
from tests.support.processes import wait_until


@pytest.fixture
def enqueue(database, caller):
    def enqueue(kind, subject, payload=None, **more):
        with database.transaction() as tx:
            jobs.enqueue(tx, caller, kind, subject, payload, **more)

    return enqueue


def test_a_queued_job_wakes_the_worker(runtime, enqueue, monkeypatch):
    ran = threading.Event()
    monkeypatch.setitem(job_handlers.HANDLERS, "ring", job_handlers.Handler(lambda runtime, job: ran.set()))
    worker = Worker(runtime)
    worker.start()
    try:
        enqueue("ring", "bell")
        assert ran.wait(30)
    finally:
        worker.stop()


def test_a_live_job_waits_neither_for_imports_nor_for_embedding(runtime, enqueue, monkeypatch):
    live_ran, began = threading.Event(), []

    def block(runtime, job):
        began.append(job.subject)
        live_ran.wait(60)

    monkeypatch.setitem(job_handlers.HANDLERS, "bulk", job_handlers.Handler(block))
    monkeypatch.setitem(
        job_handlers.HANDLERS, "vectors", job_handlers.Handler(block, job_handlers.Lane.EMBEDDING)
    )
    monkeypatch.setitem(job_handlers.HANDLERS, "live", job_handlers.Handler(lambda *_: live_ran.set()))
    for subject in ("first", "second", "third"):
        enqueue("bulk", subject, {"imported": True})
    enqueue("vectors", "turns")
    worker = Worker(runtime)
    worker.start()
    try:
        wait_until(lambda: len(began) >= 2)
        assert sorted(began) == ["first", "turns"]
        enqueue("live", "fix")
        assert live_ran.wait(30)
        wait_until(lambda: len(began) == 4)
    finally:
        live_ran.set()
        worker.stop()


def test_one_worker_at_a_time_has_a_subject_and_gets_all_its_due_work(database, enqueue):
    for number in range(3):
        enqueue("count", "one", {"n": number})
    enqueue("count", "one", {"n": 9}, delay=60)
    with database.transaction() as first:
        held = fetch_next(first, ["count"])
        enqueue("count", "one", {"n": 3})
        enqueue("count", "two")
        assert [payload["n"] for payload in held.payloads] == [0, 1, 2]
        with database.transaction() as second:
            assert fetch_next(second, ["count"]).subject == "two"


def test_a_live_session_goes_before_an_import_that_has_waited_longer(database, enqueue):
    enqueue("read", "past", {"imported": True})
    enqueue("read", "live", {"imported": False})
    with database.transaction() as tx:
        assert fetch_next(tx, ["read"]).subject == "live"


def test_a_job_whose_worker_died_is_free_at_once(database, enqueue):
    enqueue("count", "one")
    with pytest.raises(KeyboardInterrupt), database.transaction() as tx:
        assert fetch_next(tx, ["count"])
        raise KeyboardInterrupt
    with database.transaction() as tx:
        assert fetch_next(tx, ["count"]).subject == "one"


def test_a_job_that_keeps_failing_is_set_aside_shown_and_holds_up_no_other(api, enqueue, monkeypatch):
    done = []

    def handle(runtime, job):
        done.append(job.payloads[0]["private words"])

    monkeypatch.setitem(job_handlers.HANDLERS, "brittle", job_handlers.Handler(handle))
    enqueue("brittle", "bad")
    enqueue("brittle", "good", {"private words": 1})
    while run_next(api.runtime, ["brittle"]):
        with api.runtime.database.transaction() as tx:
            tx.run("UPDATE jobs SET run_at = now() WHERE kind = 'brittle'")
    status = api.ok("GET", "/api/status")
    assert (done, status["pending_jobs"]) == ([1], 0)
    assert [(job["subject"], job["error"]) for job in status["set_aside_jobs"]] == [("bad", "KeyError")]
    assert "afterwit doctor" in api.agent().start()["systemMessage"]
    assert api.ok("POST", "/api/jobs/retry") == {"retried": 1}


def test_a_held_job_keeps_no_snapshot_that_would_hold_up_an_index_build(database, caller, enqueue):
    enqueue("count", "one")
    preparing = Database(database.url)
    for _ in range(12):  # past the point where each connection has prepared its statements
        with preparing.transaction() as tx, database.transaction() as observer:
            jobs.lock_rows(tx, fetch_next(tx, ["count"]))
            backend = {"pid": tx.connection.info.backend_pid}
            assert (
                observer.value("SELECT backend_xmin FROM pg_stat_activity WHERE pid = %(pid)s", backend)
                is None
            )
    preparing.close()


class Killed(BaseException):
    """Ends a job as a kill does: its transaction is lost, and nothing is recorded."""


def run_until_quiet(api, kind):
    """Returns how often the worker was killed."""
    kills = 0
    while True:
        with api.runtime.database.transaction() as tx:
            tx.run(
                "UPDATE jobs SET run_at = now() WHERE kind = %(kind)s AND set_aside_at IS NULL",
                {"kind": kind},
            )
        try:
            if not run_next(api.runtime, [kind]):
                return kills
        except Killed:
            kills += 1


def test_a_job_that_kills_the_process_is_set_aside_and_holds_up_no_other(api, enqueue, monkeypatch):
    done = []

    def handle(runtime, job):
        if job.subject == "bad":
            raise Killed
        done.append(job.subject)

    monkeypatch.setitem(job_handlers.HANDLERS, "deadly", job_handlers.Handler(handle))
    enqueue("deadly", "bad")
    enqueue("deadly", "good")
    assert (run_until_quiet(api, "deadly"), done) == (jobs.MAX_CUT_OFF_ATTEMPTS, ["good"])
    (shown,) = api.ok("GET", "/api/status")["set_aside_jobs"]
    assert (shown["subject"], shown["error"]) == ("bad", jobs.CUT_OFF)


def later(api, kind):
    """Lets as much time pass as any job waits for."""
    with api.runtime.database.transaction() as tx:
        tx.run("UPDATE jobs SET run_at = now() WHERE kind = %(kind)s", {"kind": kind})
    job_handlers.retry_set_aside_jobs(api.runtime)
    return run_until_quiet(api, kind)


def test_a_sound_job_that_was_set_aside_is_done_once_the_trouble_has_passed(api, enqueue, monkeypatch):
    def suffer(runtime, job):
        raise OSError

    monkeypatch.setitem(job_handlers.HANDLERS, "unlucky", job_handlers.Handler(suffer))
    enqueue("unlucky", "one", {"n": 1})
    run_until_quiet(api, "unlucky")
    later(api, "unlucky")
    job_handlers.retry_set_aside_jobs(api.runtime)  # too soon
    assert api.ok("GET", "/api/status")["set_aside_jobs"]
    done = []
    monkeypatch.setitem(
        job_handlers.HANDLERS, "unlucky", job_handlers.Handler(lambda _, job: done.extend(job.payloads))
    )
    later(api, "unlucky")
    assert (done, api.ok("GET", "/api/status")["set_aside_jobs"]) == ([{"n": 1}], [])


def test_a_sound_job_outlasts_a_run_of_kills_and_is_never_set_aside(api, enqueue, monkeypatch):
    attempts = []

    def suffer(runtime, job):
        attempts.append(job.payloads)
        if len(attempts) < jobs.MAX_CUT_OFF_ATTEMPTS:
            raise Killed

    monkeypatch.setitem(job_handlers.HANDLERS, "battered", job_handlers.Handler(suffer))
    enqueue("battered", "one", {"n": 1})
    run_until_quiet(api, "battered")
    assert attempts == [({"n": 1},)] * jobs.MAX_CUT_OFF_ATTEMPTS
    assert api.ok("GET", "/api/status")["set_aside_jobs"] == []


def test_a_job_that_always_kills_is_tried_at_growing_intervals_for_a_day_and_no_longer(
    api, enqueue, monkeypatch
):
    def kill(runtime, job):
        raise Killed

    monkeypatch.setitem(job_handlers.HANDLERS, "lethal", job_handlers.Handler(kill))
    enqueue("lethal", "one")
    waits = []
    for _ in range(jobs.MAX_CUT_OFF_ATTEMPTS):
        with pytest.raises(Killed):
            run_next(api.runtime, ["lethal"])
        with api.runtime.database.transaction() as tx:
            job = fetch_next(tx, ["lethal"])
        if job.must_wait:
            run_next(api.runtime, ["lethal"])
        with api.runtime.database.transaction() as tx:
            waits.append(get_seconds_until_due(tx, ["lethal"]))
            tx.run("UPDATE jobs SET run_at = now() WHERE kind = 'lethal'")
    *growing, after_the_last = waits
    assert growing[0] <= 0 < growing[1]
    assert growing == sorted(growing)
    assert (round(sum(growing) / 3600), after_the_last) == (24, None)
    assert later(api, "lethal") == 0
    assert api.ok("GET", "/api/status")["set_aside_jobs"]


KILL_THE_WORKER = """
import os, sys, types
from afterwit.server import job_handlers
from afterwit.store.database import Database
from tests.support import jobs
job_handlers.HANDLERS["fatal"] = job_handlers.Handler(lambda runtime, job: os.kill(os.getpid(), 9))
jobs.run_next(types.SimpleNamespace(database=Database(sys.argv[1])), ["fatal"])
"""


def test_an_attempt_counts_though_its_process_is_killed(database, enqueue):
    enqueue("fatal", "one")
    worker = subprocess.run([sys.executable, "-c", KILL_THE_WORKER, database.url])
    assert worker.returncode == -signal.SIGKILL
    with database.transaction() as tx:
        job = wait_until(lambda: fetch_next(tx, ["fatal"]))
    assert (job.attempts, job.must_wait) == (1, False)


def test_a_bad_request_takes_no_unrelated_one_with_it(api, enqueue, monkeypatch):
    done = []
    handler = job_handlers.Handler(
        lambda runtime, job: done.extend([payload["n"] for payload in job.payloads])
    )
    monkeypatch.setitem(job_handlers.HANDLERS, "batch", handler)
    for payload in ({"n": 1}, {}, {"n": 3}):
        enqueue("batch", "", payload)
    run_until_quiet(api, "batch")
    assert sorted(done) == [1, 3]
    assert api.ok("POST", "/api/jobs/retry") == {"retried": 1}


def test_a_servers_limit_on_idle_transactions_does_not_end_a_long_job(database, enqueue):
    enqueue("count", "one")
    with database.transaction() as tx:
        tx.run("SET LOCAL idle_in_transaction_session_timeout = '1h'")
        jobs.lock_rows(tx, fetch_next(tx, ["count"]))
        assert tx.value("SHOW idle_in_transaction_session_timeout") == "0"
