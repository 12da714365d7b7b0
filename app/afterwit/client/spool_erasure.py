"""Removes what a spool holds of an erased session or project."""

from __future__ import annotations

import json
from pathlib import Path

from afterwit.client.home import read_bytes, remove
from afterwit.client.spool import MOST_BYTES, Spool


def erase_spooled(spool: Spool, *, session_id: str | None = None, project: str | None = None) -> None:
    """Missed calls, a refused one, and the records of transcripts being followed; with neither name, all."""
    for path in list(Path(spool.folder).rglob("*")):
        # Locks and markers are empty.
        if (raw := read_bytes(path, MOST_BYTES)) and _belongs(raw, session_id, project):
            remove(path)


def _belongs(raw: bytes, session_id: str | None, project: str | None) -> bool:
    name = session_id or project
    if name is None:
        return True
    try:
        body = json.loads(raw)
        if project:
            return bool(body["place"]["project"] == project)
        # Hosts differ in what they call the session's id.
        return body.get("session_id") == name or name in body.get("payload", {}).values()
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return json.dumps(name).encode() in raw  # cut off or damaged
