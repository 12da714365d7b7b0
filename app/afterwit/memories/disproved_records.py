"""Forgets a repair, a fix or an open thread that a rule recorded, once later events end it."""

from datetime import datetime

from afterwit.domain.identity import Caller
from afterwit.domain.memory import Draft, Memory, MemoryStatus, MemoryType, Sighting, WrittenBy
from afterwit.extract.fixes.reversals import reverts_stored_fix
from afterwit.extract.rules.repairs import disproves_repair
from afterwit.extract.rules.threads import closes_thread
from afterwit.extract.session.timeline import Run, Step, Timeline
from afterwit.memories import lifecycle
from afterwit.runtime.runtime import Runtime
from afterwit.store import scopes
from afterwit.store.database import Transaction
from afterwit.store.memories import history, memories, rule_records, sightings


def retire_disproved(
    runtime: Runtime, caller: Caller, timeline: Timeline, new_since: datetime, own_since: datetime
) -> None:
    """Forget each repair that is disproved, each fix that is reverted and each failing check that passes.

    Only the steps from `new_since` on are looked at, and always the last. The rules themselves withdraw the
    session's own fixes and threads from `own_since` on.
    """
    steps = [step for step in timeline.steps if step.result.at >= new_since] or timeline.steps[-1:]
    with runtime.database.autocommit() as tx:
        visible = scopes.list_visible(tx, caller, timeline.workspace.project)
        records = sightings.get_wordings(tx, caller, rule_records.list_disprovable(tx, caller, visible))
    for record in records.values():
        is_own = record.draft.session_id == timeline.session_id and own_since <= record.created_at
        if is_own and not record.draft.fix.working_form:
            continue
        later = (step for step in reversed(steps) if step.result.at > record.created_at)
        if step := next((step for step in later if _ends(timeline, step, record.draft)), None):
            with runtime.database.transaction() as tx:
                _forget_unless_confirmed(tx, caller, record, step.result.at)


def _ends(timeline: Timeline, step: Step, record: Draft) -> bool:
    """Return True if a step shows that a record is true no longer."""
    if record.fix.lines:
        return reverts_stored_fix(timeline, step, record)
    if not isinstance(step, Run):
        return False
    if record.type is MemoryType.OPEN_THREAD:
        return closes_thread(timeline, step, record)
    return disproves_repair(timeline, step, record)


def _forget_unless_confirmed(
    tx: Transaction, caller: Caller, record: Memory | Sighting, disproved_at: datetime
) -> None:
    """Forget a record, unless it was pinned or edited, or was restored or seen again after the disproof."""
    current = lifecycle.lock_wording(tx, caller, record.id)
    if current is None or current.status is not MemoryStatus.LIVE:
        return
    memory = memories.get(tx, caller, lifecycle.ensure_memory(tx, caller, current))
    if not memory or memory.pinned or memory.draft.deliberate or memory.draft.writer is not WrittenBy.RULE:
        return
    restored = [
        change.at for change in history.list_for_memory(tx, caller, memory.id) if change.action == "restored"
    ]
    seen_again = [each.created_at for each in sightings.list_for_memory(tx, caller, memory.id) if each.agrees]
    if all(at < disproved_at for at in (*restored, *seen_again)):
        lifecycle.forget(tx, caller, memory)
