"""The queries for memories (the table `archival_memory`), and look-ups that include sightings."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from afterwit.domain.identity import Caller
from afterwit.domain.memory import Draft, Memory, MemoryStatus, MemoryType, Retention
from afterwit.store.database import Transaction
from afterwit.store.memories.wordings import from_row, load_wording_queries, to_params

SQL = load_wording_queries(__file__)


@dataclass(frozen=True)
class MemoryFilter:
    """The filters and the page for a list of memories."""

    status: MemoryStatus = MemoryStatus.LIVE
    retention: Retention | None = Retention.LONG
    types: tuple[MemoryType, ...] = ()
    tags: tuple[str, ...] = ()
    since: datetime | None = None
    until: datetime | None = None
    limit: int = 100
    offset: int = 0


def insert(tx: Transaction, caller: Caller, scope_id: int, id: UUID, draft: Draft) -> None:
    tx.run(SQL["insert"], {**to_params(draft), **vars(caller), "scope_id": scope_id, "id": id})


def rewrite(tx: Transaction, caller: Caller, id: UUID, draft: Draft) -> None:
    """Overwrite all of a memory's draft fields."""
    tx.run(SQL["rewrite"], {**to_params(draft), **vars(caller), "id": id})


def get_many(tx: Transaction, caller: Caller, ids: Iterable[UUID]) -> list[Memory]:
    """Return the memories with these ids that the caller may see, whatever their status."""
    wanted = list(ids)
    rows = tx.all(SQL["get_many"], {**vars(caller), "ids": wanted}) if wanted else []
    return [from_row(Memory, row) for row in rows]


def get(tx: Transaction, caller: Caller, id: UUID) -> Memory | None:
    return next(iter(get_many(tx, caller, [id])), None)


def get_both(tx: Transaction, caller: Caller, one: UUID, other: UUID) -> tuple[Memory, Memory]:
    """Return two memories that are known to exist, in the order given."""
    by_id = {memory.id: memory for memory in get_many(tx, caller, [one, other])}
    return by_id[one], by_id[other]


def find_ids_between(tx: Transaction, caller: Caller, low: UUID, high: UUID) -> list[UUID]:
    """Return up to two ids of memories or sightings in a range, to resolve a shortened id."""
    return tx.column(SQL["find_ids_between"], {**vars(caller), "low": low, "high": high})


def find_ids_by_text(tx: Transaction, caller: Caller, scope_id: int, content: str) -> list[UUID]:
    """Return the ids of the scope's memories that have exactly this text."""
    return tx.column(SQL["find_ids_by_text"], {**vars(caller), "scope_id": scope_id, "content": content})


def find_ids_by_key(
    tx: Transaction, caller: Caller, scope_ids: Iterable[int], keys: Iterable[str]
) -> dict[str, UUID]:
    """Return, by draft key, the ids of the caller's memories and sightings that have these keys."""
    rows = tx.all(SQL["find_ids_by_key"], {**vars(caller), "scope_ids": list(scope_ids), "keys": list(keys)})
    return {row["draft_key"]: row["id"] for row in rows}


def find_ids_by_session(
    tx: Transaction, caller: Caller, session_id: str, key_prefix: str, since: datetime, until: datetime
) -> list[UUID]:
    """Return the ids of the wordings learned in a period of a session whose draft keys have the prefix."""
    params = {"session_id": session_id, "key_prefix": key_prefix, "since": since, "until": until}
    return tx.column(SQL["find_ids_by_session"], {**vars(caller), **params})


def find_ids_by_signature(
    tx: Transaction, caller: Caller, scope_ids: Iterable[int], signature: str
) -> list[UUID]:
    """Return the ids of the newest live wordings that are about the error with this signature."""
    params = {**vars(caller), "scope_ids": list(scope_ids), "signature": signature}
    return tx.column(SQL["find_ids_by_signature"], params)


def list_newest(
    tx: Transaction, caller: Caller, scope_ids: Iterable[int], listing: MemoryFilter
) -> list[Memory]:
    params = {
        **vars(caller),
        **vars(listing),
        "scope_ids": list(scope_ids),
        "status": listing.status.value,
        "retention": listing.retention and listing.retention.value,
        "types": [kind.value for kind in listing.types],
        "tags": list(listing.tags),
    }
    return [from_row(Memory, row) for row in tx.all(SQL["list_newest"], params)]


def count_stored_since(
    tx: Transaction, caller: Caller, scope_ids: Iterable[int], since: datetime
) -> dict[MemoryType, int]:
    rows = tx.all(SQL["count_stored_since"], {**vars(caller), "scope_ids": list(scope_ids), "since": since})
    return {MemoryType(row["type"]): row["count"] for row in rows}


def count_current(tx: Transaction, caller: Caller) -> int:
    """Count the caller's live memories that have not expired."""
    return int(tx.value(SQL["count_current"], vars(caller)))


def set_status(
    tx: Transaction,
    caller: Caller,
    id: UUID,
    status: MemoryStatus,
    retired_at: datetime | None = None,
    superseded_by: UUID | None = None,
) -> None:
    params = {"id": id, "status": status.value, "retired_at": retired_at, "superseded_by": superseded_by}
    tx.run(SQL["set_status"], {**vars(caller), **params})


def list_superseded_by(tx: Transaction, caller: Caller, id: UUID) -> list[UUID]:
    """Return the ids of the memories that this one superseded."""
    return tx.column(SQL["list_superseded_by"], {**vars(caller), "id": id})


def set_pinned(tx: Transaction, caller: Caller, id: UUID, pinned: bool) -> None:
    tx.run(SQL["set_pinned"], {**vars(caller), "id": id, "pinned": pinned})


def mark_seen(tx: Transaction, caller: Caller, id: UUID, change: int = 1) -> None:
    """Add `change` to the number of times that a memory was seen, and mark it as used now."""
    tx.run(SQL["mark_seen"], {**vars(caller), "id": id, "change": change})


def add_outcome(tx: Transaction, caller: Caller, wording_id: UUID, worked: bool) -> None:
    """Count that a wording's fix worked or failed. A sighting that agrees counts for its memory too."""
    params = {"id": wording_id, "worked": int(worked), "failed": int(not worked)}
    tx.run(SQL["add_outcome"], {**vars(caller), **params})


def list_evidence_files(tx: Transaction, caller: Caller, scope_ids: Iterable[int]) -> list[str]:
    return tx.column(SQL["list_evidence_files"], {**vars(caller), "scope_ids": list(scope_ids)})


def mark_stale(
    tx: Transaction, caller: Caller, scope_ids: Iterable[int], present: Sequence[str], missing: Sequence[str]
) -> int:
    """Mark memories stale if all their files are missing, and fresh if one is present. Count the changes."""
    params = {"scope_ids": list(scope_ids), "present": list(present), "missing": list(missing)}
    return tx.run(SQL["mark_stale"], {**vars(caller), **params})


def delete(tx: Transaction, caller: Caller, id: UUID) -> None:
    tx.run(SQL["delete"], {**vars(caller), "id": id})
