"""Marks memories whose files have gone. The client looks; the service never sees a repository."""

from collections.abc import Sequence

from afterwit.model.identity import Caller
from afterwit.service.runtime import Runtime
from afterwit.store import memories, scopes


def files_to_check(runtime: Runtime, caller: Caller, project: str) -> list[str]:
    with runtime.database.transaction() as tx:
        own = [scope_id for scope_id, its in scopes.visible(tx, caller, project).items() if its]
        return memories.evidence_files(tx, caller, own)


def report_files(
    runtime: Runtime, caller: Caller, project: str, present: Sequence[str], missing: Sequence[str]
) -> int:
    """Returns how many memories became stale, or fresh again."""
    with runtime.database.transaction() as tx:
        own = [scope_id for scope_id, its in scopes.visible(tx, caller, project).items() if its]
        return memories.mark_stale(tx, caller, own, present, missing)
