"""Stores the results of checking memories against a checkout, and which branches were merged."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from afterwit import limits
from afterwit.domain.checkouts import BranchState, CheckoutFindings, CheckoutReport
from afterwit.domain.identity import Caller, Workspace
from afterwit.domain.memory import Wording
from afterwit.domain.triggers import Triggers
from afterwit.store.database import Row, Transaction
from afterwit.store.memories.wordings import from_row, load_wording_queries

SQL = load_wording_queries(__file__)

_CHECKS_KEPT_PER_PROJECT = 50


@dataclass(frozen=True)
class WordingCheck:
    """What the last check of a workspace found about one wording."""

    checked: bool  # whether any check applies to the workspace
    findings: CheckoutFindings
    touched_by_branch: bool | None  # whether its branch changes something that it names; None if unknown
    default_branch: str
    branch_state: BranchState | None
    merged_at: datetime | None


def compute_digest(tx: Transaction, caller: Caller, scope_ids: Sequence[int]) -> str:
    """Return a hash that changes whenever a wording of the scopes changes in a way that a check reads."""
    return str(tx.value(SQL["compute_digest"], {**vars(caller), "scope_ids": list(scope_ids)}))


def list_wordings(tx: Transaction, caller: Caller, scope_ids: Sequence[int]) -> list[Wording]:
    """Return the live memories and sightings of the scopes, newest first."""
    params = {**vars(caller), "scope_ids": list(scope_ids), "limit": limits.CHECKED_MEMORIES}
    return [from_row(Wording, row) for row in tx.all(SQL["list_wordings"], params)]


def renew_if_unchanged(
    tx: Transaction, caller: Caller, scope_ids: Sequence[int], workspace: Workspace, digest: str
) -> bool:
    """Return True if the workspace's last check has this digest, and then date that check to now."""
    params = {**vars(caller), **vars(workspace), "scope_ids": list(scope_ids), "digest": digest}
    return bool(tx.run(SQL["renew_if_unchanged"], params))


def save(
    tx: Transaction,
    caller: Caller,
    scope_id: int,
    workspace: Workspace,
    report: CheckoutReport,
    by_wording: Mapping[UUID, tuple[CheckoutFindings, bool | None]],
) -> None:
    """Replace the workspace's last check. Each wording's findings come with its `touched_by_branch`."""
    params = {**vars(caller), **vars(workspace), "scope_id": scope_id}
    tx.run(SQL["delete_outdated"], {**params, "kept": _CHECKS_KEPT_PER_PROJECT})
    states = {name: branch.state.value for name, branch in report.branches.items()}
    row = {"default_branch": report.default_branch, "digest": report.digest, "branches": states}
    checkout_id = tx.value(SQL["insert"], {**params, **row})
    findings = {
        str(id): {
            "present": [*found.present],
            "gone": [*found.gone],
            "renamed": found.renamed,
            "touched": touched,
        }
        for id, (found, touched) in by_wording.items()
    }
    tx.run(SQL["insert_findings"], {**params, "checkout_id": checkout_id, "findings": findings})
    merged = [name for name, state in states.items() if state == BranchState.MERGED]
    tx.run(SQL["mark_merged"], {**params, "branches": merged})


def is_default_branch_checked(tx: Transaction, caller: Caller, scope_id: int) -> bool:
    return bool(tx.value(SQL["is_default_branch_checked"], {**vars(caller), "scope_id": scope_id}))


def get_merge_times(tx: Transaction, caller: Caller, project: str) -> dict[str, datetime]:
    """Return, by branch, when a check last found it merged."""
    rows = tx.all(SQL["get_merge_times"], {**vars(caller), "project": project})
    return {row["branch"]: row["merged_at"] for row in rows}


def set_files(tx: Transaction, caller: Caller, id: UUID, files: Sequence[str], triggers: Triggers) -> None:
    """Set a wording's evidence files and its triggers."""
    tx.run(SQL["set_files"], {**vars(caller), "id": id, "files": list(files), "triggers": triggers.to_json()})


def set_stale(tx: Transaction, caller: Caller, scope_ids: Sequence[int], ids: Sequence[UUID]) -> int:
    """Mark these of the caller's memories as stale and no others. Return how many changed."""
    return tx.run(SQL["set_stale"], {**vars(caller), "scope_ids": list(scope_ids), "ids": list(ids)})


def look_up(
    tx: Transaction, caller: Caller, workspace: Workspace, wordings: Sequence[Wording]
) -> dict[UUID, WordingCheck]:
    """Return, by wording id, what the last check that applies to the workspace found."""
    columns = {"ids": [w.id for w in wordings], "branches": [w.draft.branch for w in wordings]}
    rows = tx.all(SQL["look_up"], {**vars(caller), **vars(workspace), **columns})
    return {row["id"]: _check_from_row(row) for row in rows}


def _check_from_row(row: Row) -> WordingCheck:
    found = row["findings"] or {"present": (), "gone": (), "renamed": {}, "touched": None}
    return WordingCheck(
        checked=row["checked"],
        findings=CheckoutFindings(frozenset(found["present"]), frozenset(found["gone"]), found["renamed"]),
        touched_by_branch=found["touched"],
        default_branch=row["default_branch"],
        branch_state=row["branch_state"] and BranchState(row["branch_state"]),
        merged_at=row["merged_at"],
    )
