"""Runs queued jobs and periodic tasks on background threads."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from functools import partial

from afterwit.errors import AfterwitError, Unavailable
from afterwit.runtime.runtime import Runtime
from afterwit.server.job_handlers import HANDLERS, PERIODIC_TASKS, PeriodicTask
from afterwit.store.database import Transaction
from afterwit.store.runtime import jobs

log = logging.getLogger(__name__)

_LONGEST_PAUSE = 300.0  # this process's own writes wake the threads
_SHARED_QUEUE_PAUSE = 2.0  # other replicas' writes do not, so a shared queue is polled
_BUSY_PAUSE = 0.25  # a job is due, but another thread or replica has its subject
_OUTAGE_PAUSE = 1.0
_ERROR_PAUSE = 10.0
_CLOCK_CHECK_PAUSE = 60.0
_FIRST_PERIODIC_DELAY = 5.0
_SECONDS_TO_STOP = 3.0
_HEAD_START = 0.02  # for the hook that queued the work to get its answer and exit

# Repeated attempts run one at a time, so that only the job that kills the process uses up its attempts.
_retry_lock = threading.Lock()


def run_next(runtime: Runtime, kinds: Sequence[str]) -> bool:
    """Run one due job of these kinds, or return False. A job leaves the queue only after its work commits."""
    with runtime.database.transaction() as tx:
        job = jobs.fetch_next(tx, kinds)
        if job is None:
            return False
        if job.must_wait:
            log.error("attempt %d at a %s job was cut off: %s", job.attempts, job.kind, jobs.CUT_OFF)
            jobs.postpone(tx, job)
        else:
            with _retry_lock if job.attempts else nullcontext():
                _attempt(runtime, tx, job)
    return True


def _attempt(runtime: Runtime, tx: Transaction, job: jobs.Job) -> None:
    """Run a job's handler, and mark the job finished or failed. A crash still counts as an attempt."""
    with runtime.database.transaction() as separate_tx:
        jobs.count_attempt(separate_tx, job)
    jobs.lock_rows(tx, job)
    try:
        HANDLERS[job.kind].run(runtime, job)
    except Exception as error:
        # An exception's text may quote a memory, and neither the log nor `status` may.
        cause = error.message if isinstance(error, AfterwitError) else type(error).__name__
        log.exception("a %s job failed: %s", job.kind, cause)
        jobs.fail(tx, job, cause)
    else:
        jobs.finish(tx, job)


class Worker:
    """The threads that run quick jobs, slow jobs and periodic tasks."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._stopping = threading.Event()
        self._wakeups: list[threading.Event] = []
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        settings = self._runtime.settings
        # A job is locked on one connection and works on another, so too many threads would starve each other.
        count = min(settings.workers, settings.pool_size // 2 - 1)
        tasks = [task for task in PERIODIC_TASKS if count or task.is_local]
        self._spawn(partial(self._run_periodic_tasks, tasks))
        if not count:
            return
        for _ in range(count):
            self._spawn_job_thread(slow=False)
        self._spawn_job_thread(slow=True)
        self._spawn(self._relay_wakeups)

    def stop(self) -> None:
        """Stop the threads, waiting only briefly. A job that is cut off stays queued."""
        self._stopping.set()
        self._runtime.database.work_queued.set()
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _spawn(self, target: Callable[[], None]) -> None:
        thread = threading.Thread(target=target, name="worker", daemon=True)
        self._threads.append(thread)
        thread.start()

    def _spawn_job_thread(self, *, slow: bool) -> None:
        wakeup = threading.Event()
        self._wakeups.append(wakeup)
        self._spawn(partial(self._run_jobs, slow, wakeup))

    def _relay_wakeups(self) -> None:
        """Wake every job thread when work is queued. Each has its own event, so none can clear another's."""
        queued = self._runtime.database.work_queued
        pause = _SHARED_QUEUE_PAUSE if self._runtime.settings.database_url else None
        while True:
            if not queued.wait(pause) and not self._is_any_due():
                continue
            self._stopping.wait(_HEAD_START)
            queued.clear()
            stopping = self._stopping.is_set()
            for wakeup in self._wakeups:
                wakeup.set()
            if stopping:
                return

    def _is_any_due(self) -> bool:
        """Return True if a job is due, or if the queue cannot be read."""
        with suppress(Exception), self._runtime.database.autocommit() as tx:
            due = jobs.get_seconds_until_due(tx, list(HANDLERS))
            return due is not None and due <= 0
        return True  # The job threads then meet the same error, and report it.

    def _run_jobs(self, slow: bool, wakeup: threading.Event) -> None:
        """Run either the slow or the quick jobs until stopped, sleeping while none is due."""
        while not self._stopping.is_set():
            wakeup.clear()
            try:
                kinds = self._list_runnable_kinds(slow)
                if not run_next(self._runtime, kinds):
                    wakeup.wait(self._compute_pause(kinds))
            except Unavailable:
                self._stopping.wait(_OUTAGE_PAUSE)
            except Exception:
                log.exception("the job queue could not be read")
                self._stopping.wait(_ERROR_PAUSE)

    def _list_runnable_kinds(self, slow: bool) -> list[str]:
        """Return the slow or the quick kinds of job, without those that need a model that is not ready."""
        ready = self._runtime.models.current() is not None
        return [kind for kind, h in HANDLERS.items() if h.slow == slow and (ready or not h.needs_model)]

    def _compute_pause(self, kinds: Sequence[str]) -> float:
        """Return how many seconds to sleep before the next job of these kinds is due."""
        with self._runtime.database.autocommit() as tx:
            due = jobs.get_seconds_until_due(tx, kinds)
        return _LONGEST_PAUSE if due is None else min(max(due, _BUSY_PAUSE), _LONGEST_PAUSE)

    def _run_periodic_tasks(self, tasks: Sequence[PeriodicTask]) -> None:
        """Run each periodic task at its interval until stopped, and log any that fails."""
        # These are wall-clock times, which go on while a laptop sleeps.
        due = dict.fromkeys(tasks, time.time() + _FIRST_PERIODIC_DELAY)
        while not self._stopping.wait(min(max(min(due.values()) - time.time(), 0), _CLOCK_CHECK_PAUSE)):
            for task in [task for task, at in due.items() if at <= time.time()]:
                due[task] = time.time() + task.every_seconds
                try:
                    task.run(self._runtime)
                except Exception:
                    log.exception("the periodic task %s failed", task.run.__name__)
