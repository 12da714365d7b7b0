"""Runs queued jobs and periodic tasks on background threads."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from functools import partial

from afterwit.errors import AfterwitError, Unavailable
from afterwit.runtime.runtime import Runtime
from afterwit.server.job_handlers import HANDLERS, PERIODIC_TASKS, Lane, PeriodicTask
from afterwit.store.database import Transaction
from afterwit.store.runtime import jobs

log = logging.getLogger(__name__)

_LONGEST_PAUSE = 300.0  # this process's own writes wake the dispatcher
_SHARED_QUEUE_PAUSE = 2.0  # other replicas' writes do not, so a shared queue is polled
_BUSY_PAUSE = 0.25  # a job is due, but another replica or an erasure has its subject
_OUTAGE_PAUSE = 1.0
_ERROR_PAUSE = 10.0
_CLOCK_CHECK_PAUSE = 60.0
_FIRST_PERIODIC_DELAY = 5.0
_SECONDS_TO_STOP = 3.0
_HEAD_START = 0.02  # for the hook that queued the work to get its answer and exit

# Repeated attempts run one at a time, so that only the job that kills the process uses up its attempts.
_retry_lock = threading.Lock()


def run_job(runtime: Runtime, queued: jobs.Queued) -> bool:
    """Run a subject's due job, or return False. A job leaves the queue only after its work commits."""
    with runtime.database.transaction() as tx:
        job = jobs.claim(tx, queued)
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
    with runtime.database.autocommit() as separate_tx:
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
    """Starts each due job on a thread as soon as its lane has room, and runs the periodic tasks."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._stopping = threading.Event()
        self._lock = threading.Lock()
        self._running: dict[jobs.Queued, threading.Thread] = {}
        self._not_before: dict[jobs.Queued, float] = {}  # of subjects that could not be run just now
        self._threads: list[threading.Thread] = []

    def start(self) -> None:
        has_jobs = self._runtime.settings.workers > 0
        tasks = [task for task in PERIODIC_TASKS if has_jobs or task.is_local]
        self._threads.append(_spawn(partial(self._run_periodic_tasks, tasks)))
        if has_jobs:
            self._threads.append(_spawn(self._dispatch))

    def stop(self) -> None:
        """Stop the threads, waiting only briefly. A job that is cut off stays queued."""
        with self._lock:
            self._stopping.set()
            threads = [*self._threads, *self._running.values()]
        self._runtime.database.work_queued.set()
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for thread in threads:
            thread.join(max(0, deadline - time.monotonic()))

    def _dispatch(self) -> None:
        """Look at the queue whenever a job is queued, ends or falls due, until stopped."""
        changed = self._runtime.database.work_queued
        while not self._stopping.is_set():
            try:
                pause = self._start_due_jobs()
            except Unavailable:
                pause = _OUTAGE_PAUSE
            except Exception:
                log.exception("the job queue could not be read")
                pause = _ERROR_PAUSE
            if changed.wait(pause):
                self._stopping.wait(_HEAD_START)
                changed.clear()

    def _start_due_jobs(self) -> float:
        """Start the due jobs for which there is room, and return the seconds until another is due."""
        has_model = self._runtime.models.current() is not None
        kinds = [kind for kind, handler in HANDLERS.items() if has_model or not handler.needs_model]
        with self._runtime.database.autocommit() as tx:
            found = jobs.list_queued(tx, kinds)
        pause = _SHARED_QUEUE_PAUSE if self._runtime.settings.database_url else _LONGEST_PAUSE
        now = time.monotonic()
        with self._lock:
            self._not_before = {queued: at for queued, at in self._not_before.items() if at > now}
            for queued in found:
                if (seconds := max(queued.seconds, self._not_before.get(queued, now) - now)) > 0:
                    pause = min(pause, seconds)
                elif queued not in self._running and self._has_room(queued) and not self._stopping.is_set():
                    self._running[queued] = _spawn(partial(self._run, queued))
        return pause

    def _has_room(self, queued: jobs.Queued) -> bool:
        """Return True if a job may start. Bulk work leaves one quick thread to live sessions."""
        settings, lane = self._runtime.settings, HANDLERS[queued.kind].lane
        in_lane = [each for each in self._running if HANDLERS[each.kind].lane is lane]
        # A job is locked on one connection and works on another, so too many would starve each other.
        most = settings.pool_size // 2
        if len(self._running) >= most:
            return False
        if lane is not Lane.QUICK:
            return not in_lane
        threads = min(settings.workers, most - 1)
        bulk = sum(each.is_bulk for each in in_lane)
        return len(in_lane) < threads and not (queued.is_bulk and bulk >= max(threads - 1, 1))

    def _run(self, queued: jobs.Queued) -> None:
        """Run one job, and then have the queue looked at again."""
        pause = _ERROR_PAUSE
        try:
            pause = 0 if run_job(self._runtime, queued) else _BUSY_PAUSE
        except Unavailable:
            pause = _OUTAGE_PAUSE
        except Exception:
            log.exception("the job queue could not be read")
        with self._lock:
            del self._running[queued]
            self._not_before[queued] = time.monotonic() + pause
        self._runtime.database.work_queued.set()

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


def _spawn(target: Callable[[], None]) -> threading.Thread:
    thread = threading.Thread(target=target, name="worker", daemon=True)
    thread.start()
    return thread
