"""Runs queued jobs on the test's own thread."""

from afterwit.server.worker import run_job
from afterwit.store.runtime import jobs


def list_due(tx, kinds):
    """A request that only waits a moment for company counts as due."""
    due = [each for each in jobs.list_queued(tx, kinds) if each.seconds <= jobs.SHORT_DELAY.total_seconds()]
    return sorted(due, key=lambda each: each.seconds > 0)


def fetch_next(tx, kinds):
    return next(filter(None, (jobs.claim(tx, each) for each in list_due(tx, kinds))), None)


def run_next(runtime, kinds):
    with runtime.database.autocommit() as tx:
        due = list_due(tx, kinds)
    return any(run_job(runtime, each) for each in due)


def get_seconds_until_due(tx, kinds):
    return min((each.seconds for each in jobs.list_queued(tx, kinds)), default=None)
