"""Finds the memories that need their author's attention."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from afterwit.domain.identity import Caller
from afterwit.domain.memory import PERSONAL_TYPES
from afterwit.store.database import Transaction
from afterwit.store.memories.wordings import load_wording_queries

SQL = load_wording_queries(__file__)

_PERIOD = timedelta(days=90)  # for which use is counted, and a confirmation lasts
_UNUSED_SESSIONS = 5
_FAILURES = 2


class Use(NamedTuple):
    """The number of sessions that a memory was injected into, and how often its fix worked and failed."""

    sessions: int
    worked: int
    failed: int


def list_held(tx: Transaction, caller: Caller, scope_ids: Iterable[int], limit: int) -> list[UUID]:
    return tx.column(SQL["list_held"], _to_params(caller, scope_ids, limit))


def list_outdated(
    tx: Transaction, caller: Caller, scope_ids: Iterable[int], limit: int
) -> dict[UUID, list[str]]:
    """Return the stale memories that the user has not confirmed, each with the names that have gone."""
    return dict(tx.tuples(SQL["list_outdated"], _to_params(caller, scope_ids, limit)))


def list_unhelpful(tx: Transaction, caller: Caller, scope_ids: Iterable[int], limit: int) -> dict[UUID, Use]:
    """Return the memories whose fix keeps failing, or that are often injected and never come up."""
    params = {
        **_to_params(caller, scope_ids, limit),
        "sessions": _UNUSED_SESSIONS,
        "failures": _FAILURES,
        "rule_types": [kind.value for kind in PERSONAL_TYPES],
    }
    return {id: Use(*counts) for id, *counts in tx.tuples(SQL["list_unhelpful"], params)}


def _to_params(caller: Caller, scope_ids: Iterable[int], limit: int) -> dict[str, Any]:
    return {**vars(caller), "scope_ids": list(scope_ids), "limit": limit, "period": _PERIOD}
