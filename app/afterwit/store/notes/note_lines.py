"""Queries for the tracked lines of notes, and for the memories that they state."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import fields
from datetime import datetime
from typing import Any
from uuid import UUID

from afterwit.domain.identity import Caller
from afterwit.domain.note import LinePosition, NoteLine
from afterwit.store.database import Row, Transaction, load_queries

SQL = {
    name: query.format(
        own="org_id = %(org_id)s AND user_id = %(user_id)s",
        line=", ".join(field.name for field in fields(NoteLine)),
    )
    for name, query in load_queries(__file__).items()
}


def save(tx: Transaction, caller: Caller, line: NoteLine) -> None:
    positions = json.dumps([] if line.shown else [vars(position) for position in line.positions])
    tx.run(SQL["save"], {**vars(caller), **vars(line), "positions": positions})


def list_in_notes(tx: Transaction, caller: Caller, ids: Iterable[UUID]) -> list[NoteLine]:
    """Return the tracked lines that these notes show."""
    return _fetch_lines(tx, caller, "list_in_notes", ids=list(ids))


def list_hidden_in_note(tx: Transaction, caller: Caller, id: UUID) -> list[NoteLine]:
    """Return the lines that were taken out of a note, and have a position to go back to."""
    return _fetch_lines(tx, caller, "list_hidden_in_note", id=id)


def list_for_wordings(tx: Transaction, caller: Caller, ids: Iterable[UUID]) -> list[NoteLine]:
    """Return the lines, shown or hidden, that state these wordings, oldest first."""
    wanted = list(ids)
    return _fetch_lines(tx, caller, "list_for_wordings", ids=wanted) if wanted else []


def find_hidden(tx: Transaction, caller: Caller, texts: Iterable[str]) -> list[NoteLine]:
    """Return the lines that were taken out of their notes and have one of these texts."""
    return _fetch_lines(tx, caller, "find_hidden", texts=list(texts))


def find_alike(
    tx: Transaction, caller: Caller, project: str | None, text: str, attribute: str
) -> list[NoteLine]:
    """Return a project's lines that have the same text, or are about the same attribute."""
    return _fetch_lines(tx, caller, "find_alike", project=project, text=text, attribute=attribute)


def delete_within(
    tx: Transaction,
    caller: Caller,
    wording_ids: Sequence[UUID],
    session_ids: Sequence[str] = (),
    project: str | None = None,
    everything: bool = False,
) -> list[NoteLine]:
    """Delete and return the lines of the wordings, the sessions, the project or the whole user."""
    ids = {"wording_ids": list(wording_ids), "session_ids": list(session_ids)}
    return _fetch_lines(tx, caller, "delete_within", **ids, project=project, everything=everything)


def delete_filed_between(
    tx: Transaction, caller: Caller, session_id: str, since: datetime, until: datetime
) -> list[NoteLine]:
    """Delete and return the lines that were filed from a session's prompts between two times."""
    return _fetch_lines(tx, caller, "delete_filed_between", session_id=session_id, since=since, until=until)


def find_memory_ids(
    tx: Transaction, caller: Caller, scope_ids: Iterable[int], texts: Iterable[str]
) -> list[UUID]:
    """Return the ids of the live memories in these scopes whose content is one of the texts."""
    params = {**vars(caller), "scope_ids": list(scope_ids), "texts": list(texts)}
    return tx.column(SQL["find_memory_ids"], params)


def list_session_memory_ids(tx: Transaction, caller: Caller, session_id: str) -> list[UUID]:
    """Return the ids of the live memories that came from a session."""
    return tx.column(SQL["list_session_memory_ids"], {**vars(caller), "session_id": session_id})


def _fetch_lines(tx: Transaction, caller: Caller, query: str, **params: Any) -> list[NoteLine]:
    return list(map(_parse_row, tx.all(SQL[query], {**vars(caller), **params})))


def _parse_row(row: Row) -> NoteLine:
    positions = (LinePosition(p["line"], tuple(p["headings"]), tuple(p["above"])) for p in row["positions"])
    return NoteLine(**{**row, "positions": tuple(positions)})
