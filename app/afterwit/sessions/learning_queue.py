"""Queues the job that learns from a session, for whatever records or ends one."""

from datetime import datetime
from enum import IntEnum
from typing import Any

from afterwit.domain.identity import Caller
from afterwit.domain.job_kinds import LEARN
from afterwit.store.database import Transaction
from afterwit.store.runtime import jobs


class Depth(IntEnum):
    """How much a learning job reads and writes. Each depth includes those before it."""

    CALL = 0  # within a turn: the guards, repairs and fixes of the latest events
    TURN = 1  # every rule, and the turns, passages and handoff of what is new
    SESSION = 2  # at a compaction, an end or an import: far more is read again, and the history is written


def queue_learning(
    tx: Transaction,
    caller: Caller,
    session_id: str,
    since: datetime,
    depth: Depth,
    *,
    imported: bool = False,
    delay: float = 0,
) -> None:
    """Queue learning from a session's events from `since` on."""
    payload = {
        "since": since.isoformat(),
        "checkpoint": depth >= Depth.TURN,
        "turn_only": depth is Depth.TURN,
        "imported": imported,
    }
    jobs.enqueue(tx, caller, LEARN, session_id, payload, delay=delay)


def read_depth(payload: dict[str, Any]) -> Depth:
    if not payload["checkpoint"]:
        return Depth.CALL
    return Depth.TURN if payload.get("turn_only") else Depth.SESSION
