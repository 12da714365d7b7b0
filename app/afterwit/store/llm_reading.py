"""How far a language model has read in each session."""

from afterwit.model.event import Event
from afterwit.model.identity import Caller
from afterwit.store import events
from afterwit.store.database import Transaction, load_queries

SQL = load_queries(__file__)


def unread(tx: Transaction, caller: Caller, session_id: str, limit: int) -> dict[int, Event]:
    """The events that it has not seen, by their order of arrival."""
    rows = tx.all(SQL["unread"], {**vars(caller), "session_id": session_id, "limit": limit})
    return {row["arrival"]: events.from_row(row) for row in rows}


def mark_read(tx: Transaction, caller: Caller, session_id: str, arrival: int) -> None:
    tx.run(SQL["mark_read"], {**vars(caller), "session_id": session_id, "arrival": arrival})
