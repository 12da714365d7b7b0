"""Keeps short-term memory within its cap. Lasting memories are never touched."""

from afterwit.model.identity import Caller
from afterwit.model.memory import Retention
from afterwit.service import retirement
from afterwit.service.runtime import Runtime
from afterwit.store import index, memories, short_term


def evict(runtime: Runtime, caller: Caller) -> int:
    """Removes what has expired or is past the cap, with its sightings. Returns how many went."""
    removed = 0
    with runtime.database.transaction() as tx:
        short_term.lock(tx, caller)
        for id in short_term.to_remove(tx, caller, runtime.settings.short_term_limit):
            memory = retirement.locked(tx, caller, id)
            if memory and memory.draft.retention is Retention.SHORT:  # a lasting draft may have just met it
                index.remove_items(tx, caller.org_id, [id])
                memories.delete(tx, caller, id)
                removed += 1
    return removed
