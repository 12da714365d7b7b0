"""Lists the background work: the handler of each kind of job, and the periodic tasks."""

import ctypes
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum, auto

from afterwit.capture import learning, llm_learning, review
from afterwit.conversations import learning as turn_learning
from afterwit.conversations import retention, summaries
from afterwit.domain import job_kinds
from afterwit.injection.usefulness import RECENT_SESSIONS
from afterwit.memories import deferred_dedup, short_term
from afterwit.notes import local_mirror, prompt_filing
from afterwit.runtime import cache, idempotency
from afterwit.runtime.runtime import Runtime
from afterwit.search import indexing, reindex
from afterwit.sessions import handoffs, presence
from afterwit.shared_file import reader as shared_file
from afterwit.store.admin import retention as activity_retention
from afterwit.store.capture import events
from afterwit.store.runtime import jobs
from afterwit.store.runtime.jobs import Job


class Lane(Enum):
    """Jobs of one lane never wait for those of another. Only the quick lane runs several at once."""

    QUICK = auto()
    EMBEDDING = auto()
    SLOW = auto()  # may wait for a language model


@dataclass(frozen=True)
class Handler:
    """The function that runs one kind of job, and when and where it may run."""

    run: Callable[[Runtime, Job], None]
    lane: Lane = Lane.QUICK
    needs_model: bool = False  # stays queued until the embedding model is ready


@dataclass(frozen=True)
class PeriodicTask:
    """A function that every replica runs at intervals, so running it twice must do no harm."""

    run: Callable[[Runtime], None]
    every_seconds: float
    is_local: bool = False  # it looks after this replica's own files, so it runs without workers too


def prune_events(runtime: Runtime) -> None:
    """Delete old sessions' raw events, after scanning them for what a review would show."""
    review.scan_before_pruning(runtime)
    with runtime.database.transaction() as tx:
        tx.lift_time_limits()
        events.prune(tx, runtime.settings.event_days)


def prune_activity(runtime: Runtime) -> None:
    """Delete old records of what was injected, came up, was asked for, was counted or failed."""
    activity_retention.prune(
        runtime.database, timedelta(days=runtime.settings.activity_days), RECENT_SESSIONS
    )


def retry_set_aside_jobs(runtime: Runtime) -> None:
    with runtime.database.transaction() as tx:
        jobs.retry_due_set_aside(tx)


def release_idle_model(runtime: Runtime) -> None:
    """Free the model, the cached vectors and what the work with them left behind, after a time of disuse."""
    seconds, model = runtime.settings.model_idle_minutes * 60, runtime.models.current()
    had_vectors = runtime.database.vector_cache.clear_if_idle(seconds)
    if (model and model.embedder.release_if_idle(seconds)) or had_vectors:
        runtime.database.renew_connections()
        # glibc keeps freed memory, in a heap for each thread, until it is asked for it.
        if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
            trim(0)


HANDLERS = {
    job_kinds.LEARN: Handler(learning.learn_from_session),
    job_kinds.LEARN_WITH_LLM: Handler(llm_learning.learn_with_llm, Lane.SLOW),
    job_kinds.FILE_PROMPTS: Handler(prompt_filing.file_session, Lane.SLOW),
    job_kinds.RECORD_PASSAGES: Handler(learning.record_missing_passages),
    job_kinds.READ_SHARED_FILE: Handler(shared_file.store_remaining),
    job_kinds.MIRROR_NOTES: Handler(local_mirror.run_mirror_job),
    job_kinds.JUDGE_CONFLICT: Handler(deferred_dedup.judge_conflict, Lane.SLOW),
    job_kinds.REVISE_HANDOFF: Handler(handoffs.revise),
    job_kinds.DEFERRED_DEDUP: Handler(deferred_dedup.run_deferred_dedup, needs_model=True),
    job_kinds.SUMMARISE: Handler(summaries.update_summary, Lane.SLOW),
    job_kinds.LEARN_FROM_TURNS: Handler(turn_learning.learn_from_turns, Lane.SLOW),
    job_kinds.PURGE_CACHE: Handler(cache.purge_when_reachable),
    job_kinds.EMBED: Handler(indexing.embed_entries, Lane.EMBEDDING, needs_model=True),
    job_kinds.FILL_MISSING_VECTORS: Handler(indexing.embed_missing_entries, Lane.EMBEDDING, needs_model=True),
    job_kinds.REINDEX: Handler(reindex.continue_reindex, Lane.EMBEDDING),
}

PERIODIC_TASKS = [
    PeriodicTask(release_idle_model, 60, is_local=True),
    PeriodicTask(prune_events, 3600),
    PeriodicTask(prune_activity, 24 * 3600),
    PeriodicTask(retry_set_aside_jobs, 300),
    PeriodicTask(retention.prune_turns, 3600),
    PeriodicTask(idempotency.prune_keys, 3600),
    PeriodicTask(summaries.sync_files, 60, is_local=True),
    PeriodicTask(short_term.consolidate_and_evict_all, 900),
    PeriodicTask(presence.expire_sessions, 60),
]
