"""Second looks at stored memories: the 0.85 rule once the model is there, and a language model's opinion."""

from uuid import UUID

from afterwit.model.identity import Caller
from afterwit.model.memory import Dedup, Memory, Sighting, Status
from afterwit.service import language_model, retirement
from afterwit.service.dedup import Buried, Candidate, Corrects, Known, Match, Overruled, judge, may_supersede
from afterwit.service.indexing import OUTAGE_SECONDS
from afterwit.service.remember import embed, strengthen, supersede_all
from afterwit.service.runtime import Runtime
from afterwit.store import history, jobs, memories, sightings
from afterwit.store.database import Transaction


def settle(runtime: Runtime, job: jobs.Job) -> None:
    """Applies the 0.85 rule to a memory that was stored without it."""
    caller, id = job.caller, UUID(job.subject)
    strict = runtime.settings.dedup is Dedup.STRICT or any(payload["strict"] for payload in job.payloads)
    with runtime.database.transaction() as tx:
        before = memories.get(tx, caller, id)
    if before is None:
        return
    embedded = embed(runtime, before.draft)
    with runtime.database.transaction() as tx:
        if embedded is None:
            retirement.settle_later(tx, caller, id, strict=strict, delay=OUTAGE_SECONDS)
            return
        memory = retirement.locked(tx, caller, id)
        if not isinstance(memory, Memory) or memory.status is not Status.LIVE:
            return
        if memory.pinned or memory.draft.content != before.draft.content:
            return  # a person has touched it, and edits never merge
        candidate = Candidate(id, memory.scope_id, memory.draft, embedded)
        match judge(tx, caller, candidate, runtime.settings.dedup_threshold, strict):
            case Known(known, match) if match.wording == known and _came_second(tx, caller, known, memory):
                _fold_into(tx, caller, known, memory, match)
            case Known(known, match):
                _fold_into(tx, caller, memory, known, match)
            case Corrects(matches):
                supersede_all(tx, caller, candidate, matches)
            case Overruled(match):
                retirement.supersede(tx, caller, id, match.wording.memory_id, match.wording.draft)
            case Buried():
                retirement.delete(tx, caller, id)


def judge_conflict(runtime: Runtime, job: jobs.Job) -> None:
    """Asks the language model about a pair that the rules could not call."""
    caller, old_id, new_id = job.caller, UUID(job.payloads[0]["old_id"]), UUID(job.subject)
    with runtime.database.transaction() as tx:
        pair = sightings.with_memories(tx, caller, [old_id, new_id])
    if len(pair) < 2:
        return
    if not language_model.judge_conflict(
        runtime, caller, pair[old_id].draft.content, pair[new_id].draft.content
    ):
        return
    with runtime.database.transaction() as tx:
        old, new = retirement.locked(tx, caller, old_id), retirement.locked(tx, caller, new_id)
        if old and new and old.status is new.status is Status.LIVE and may_supersede(new.draft, old):
            if isinstance(new, Sighting):
                retirement.set_free(tx, caller, new)
            retirement.supersede(tx, caller, retirement.own_memory(tx, caller, old), new.id, new.draft)


def _came_second(tx: Transaction, caller: Caller, memory: Memory, other: Memory) -> bool:
    """Whether it would have been skipped, had the model been there when both were written."""
    return memory.created_at > other.created_at and not history.of_memory(tx, caller, memory.id)


def _fold_into(tx: Transaction, caller: Caller, memory: Memory, known: Memory, match: Match) -> None:
    retirement.fold(tx, caller, memory, known, match.similarity, match.agrees)
    strengthen(tx, caller, known, memory.draft, match.agrees)
