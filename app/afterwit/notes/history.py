"""Writes `history/`: each session's summary, learnings and decisions, for people and not for search."""

import hashlib
from collections.abc import Sequence
from uuid import NAMESPACE_URL, UUID, uuid5

from afterwit.domain.identity import Caller
from afterwit.domain.memory import PERSONAL_TYPES, Memory, MemoryType, Wording
from afterwit.domain.note import HISTORY_FOLDER
from afterwit.domain.session import Session
from afterwit.markdown import front_matter, lines, note_paths
from afterwit.sessions.handoff_text import render_handoff
from afterwit.sessions.handoffs import hide_retired_points
from afterwit.store.database import Transaction
from afterwit.store.notes import notes, writer
from afterwit.store.sessions import handoffs

_FOLDERS = ("sessions", "learnings", "decisions")
_LABELS = ("Next: ", "Decided: ", "Worked: ", "Failed: ")


def write_files(tx: Transaction, caller: Caller, session: Session, learned: Sequence[Memory]) -> None:
    """Write or update a session's three history notes, except those a person edited or deleted."""
    handoff = handoffs.get_for_sessions(tx, caller, [session.id]).get(session.id)
    handoff = handoff and hide_retired_points(tx, caller, handoff)
    drafts = [memory.draft for memory in learned if memory.draft.type not in PERSONAL_TYPES]
    decision = MemoryType.ARCHITECTURAL_DECISION
    sections = (
        [f"Outcome: {handoff.draft.outcome}", *lines.split(render_handoff(handoff))] if handoff else [],
        [f"{draft.type}: {draft.content}" for draft in drafts if draft.type is not decision],
        [draft.content for draft in drafts if draft.type is decision],
    )
    for folder, bullets in zip(_FOLDERS, sections, strict=True):
        id = _derive_id(caller, session.id, folder)
        old = writer.lock(tx, caller, notes.get(tx, caller, id))
        if (old and old.by_hand) or notes.was_deleted(tx, caller, id) or not (bullets or old):
            continue
        path, text = _render_note(session, folder, bullets)
        is_new = old is None and notes.get_by_path(tx, caller, path) is None
        if is_new or (old and lines.list_statements(old.text) != lines.list_statements(text)):
            writer.write(tx, caller, old, path, text, id=id, session_id=session.id)


def is_written(tx: Transaction, caller: Caller, session_id: str) -> bool:
    """Return True if the session has the note with its summary."""
    return notes.get(tx, caller, _derive_id(caller, session_id, _FOLDERS[0])) is not None


def remove_quotes(tx: Transaction, caller: Caller, wording: Wording) -> None:
    """Remove the lines of a session's history that quote an erased wording, whole or cut short."""
    content = lines.render_statement(wording.draft.content)

    def is_quote(bullet: str) -> bool:
        start = bullet.partition(": ")[2].removesuffix("…")
        return content in bullet or (bullet.startswith(_LABELS) and start in content)

    for folder in _FOLDERS:
        found = notes.get(tx, caller, _derive_id(caller, wording.draft.session_id or "", folder))
        if note := writer.lock(tx, caller, found):
            quoting = set(filter(is_quote, lines.list_statements(note.text)))
            writer.rewrite(tx, caller, note, lines.replace_statements(note.text, quoting, None))


def derive_note_id(caller: Caller, session_id: str, path: str) -> UUID:
    """Return the fixed id of a session's history note at this path."""
    return _derive_id(caller, session_id, path.removeprefix(HISTORY_FOLDER).partition("/")[0])


def _derive_id(caller: Caller, session_id: str, folder: str) -> UUID:
    return uuid5(NAMESPACE_URL, f"afterwit:history/{caller.user_id}/{folder}/{session_id}")


def _render_note(session: Session, folder: str, bullets: Sequence[str]) -> tuple[str, str]:
    """Return the path and the text of one history note."""
    day, project = session.started_at.date().isoformat(), session.workspace.project
    digest = hashlib.sha256(session.id.encode()).hexdigest()[:8]
    name = f"{day}-{note_paths.slugify_project(project)}-{digest}"
    path, title = f"{HISTORY_FOLDER}{folder}/{name}.md", f"{folder.capitalize()} of {day}"
    fields: dict[str, front_matter.Value] = {
        "title": title,
        "path": path,
        "summary": f"From one session in {project}",
        "updated": writer.get_today(),
        "tags": ["history"],
        "project": project,
        "session": session.id,
    }
    body = f"# {title}\n\n" + "".join(f"- {lines.render_statement(bullet)}\n" for bullet in bullets)
    return path, lines.to_stored_form(front_matter.set_fields(body, fields))
