"""Keeps the lines of notes in step with the memories that say the same, in the caller's transaction.

It goes through the store's note writer, because `notes` imports `memories` and never the reverse.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from uuid import UUID, uuid4

from afterwit.domain.identity import Caller
from afterwit.domain.memory import Draft, Wording
from afterwit.domain.note import Note, NoteLine, is_watched
from afterwit.extract.conversation import find_statements, note_statements
from afterwit.markdown import front_matter, lines, positions
from afterwit.store.database import Transaction
from afterwit.store.memories import memories
from afterwit.store.notes import note_lines, notes, writer

_LONGEST_STATEMENT = 500
_OWN_HEADING = "# From sessions"


def show_line(
    tx: Transaction, caller: Caller, note: Note, line: NoteLine, instead_of: Sequence[NoteLine] = ()
) -> None:
    """Write a line into a locked note, replacing the lines `instead_of` if they are there."""
    present = lines.list_statements(note.text)
    if old := {each.text for each in instead_of}.intersection(present):
        text = lines.replace_statements(note.text, old, None if line.text in present else line.text)
    else:
        text = note.text if line.text in present else _append_line(note, line)
    writer.rewrite(tx, caller, note, text)
    note_lines.save(tx, caller, replace(line, note_id=note.id, shown=True))


def _append_line(note: Note, line: NoteLine) -> str:
    """Return a note's text with a line at its end, but not under a person's heading, which may be "Never"."""
    headings = positions.list_last_headings(note.text)
    title = front_matter.to_text(front_matter.parse_fields(note.text).get("title"))
    is_limited = headings not in ((), (_OWN_HEADING,), (f"# {title}",))
    return lines.append(lines.append(note.text, _OWN_HEADING) if is_limited else note.text, f"- {line.text}")


def mark_hidden(tx: Transaction, caller: Caller, note: Note, line: NoteLine) -> NoteLine:
    """Return the line as hidden, with its position in this version of its note."""
    others = (each for each in note_lines.list_hidden_in_note(tx, caller, note.id) if each.text != line.text)
    hidden = [position for each in others for position in each.positions]
    return replace(line, shown=False, positions=positions.locate(note.text, line.text, hidden))


def remove_lines(tx: Transaction, caller: Caller, to_remove: Iterable[NoteLine]) -> None:
    """Remove these lines' text from their notes, without changing the records of the lines."""
    shown = [line for line in to_remove if line.shown]
    for note_id in {line.note_id for line in shown}:
        if note := _lock_note(tx, caller, note_id):
            texts = {line.text for line in shown if line.note_id == note_id}
            writer.write(tx, caller, note, note.path, lines.replace_statements(note.text, texts, None))


def hide_lines(tx: Transaction, caller: Caller, to_hide: Sequence[NoteLine]) -> None:
    """Remove these lines' text from their notes, and record the lines as hidden."""
    remove_lines(tx, caller, to_hide)
    for line in to_hide:
        note_lines.save(tx, caller, replace(line, shown=False))


def build_line(wording: Wording, note_id: UUID) -> NoteLine:
    """Build the line of a note that states a wording and is linked to it."""
    draft, text = wording.draft, lines.render_statement(wording.draft.content)
    return NoteLine(uuid4(), note_id, text, draft.project, wording.created_at, draft.session_id, wording.id)


def link_matching_lines(tx: Transaction, caller: Caller, wording: Wording) -> None:
    """Link a wording to the note lines in which a person wrote the same. Call it only at their request."""
    text = lines.render_statement(wording.draft.content)
    linked = {line.note_id for line in note_lines.list_for_wordings(tx, caller, [wording.id]) if line.shown}
    for note in notes.find_containing(tx, caller, text):
        is_in_scope = None in (note.project, wording.draft.project) or note.project == wording.draft.project
        if (
            is_in_scope
            and note.id not in linked
            and not is_watched(note.path)
            and text in lines.list_statements(note.text)
        ):
            note_lines.save(tx, caller, build_line(wording, note.id))


def hide_retired_lines(
    tx: Transaction, caller: Caller, wording_ids: Sequence[UUID], successor_id: UUID | None
) -> None:
    """Hide the note lines of retired wordings, and show their successor's text instead if there is one."""
    shown = [line for line in note_lines.list_for_wordings(tx, caller, wording_ids) if line.shown]
    successor = memories.get(tx, caller, successor_id) if shown and successor_id else None
    for line in shown:
        if not (note := _lock_note(tx, caller, line.note_id)):
            note_lines.save(tx, caller, replace(line, shown=False))
            continue
        note_lines.save(tx, caller, mark_hidden(tx, caller, note, line))
        if successor and successor.draft.project in (line.project, None):
            show_line(tx, caller, note, build_line(successor, note.id), [line])
    successor_text = successor and lines.render_statement(successor.draft.content)
    remove_lines(tx, caller, [line for line in shown if line.text != successor_text])


def hide_outdated_lines(tx: Transaction, caller: Caller, draft: Draft) -> None:
    """Hide the note lines, linked to no memory, that a statement such as "my time zone is ..." outdates."""
    if len(draft.content) > _LONGEST_STATEMENT or not note_statements.may_be_about_user(draft.content):
        return
    for statement in find_statements(draft.content):
        text = lines.render_statement(statement.content)
        alike = note_lines.find_alike(tx, caller, draft.project, text, statement.attribute)
        hide_lines(
            tx, caller, [line for line in alike if line.shown and not line.wording_id and line.text != text]
        )


def restore_lines(tx: Transaction, caller: Caller, wording_ids: Sequence[UUID]) -> None:
    """Put the hidden note lines of these wordings back where they stood."""
    for line in note_lines.list_for_wordings(tx, caller, wording_ids):
        if not line.shown and (note := _lock_note(tx, caller, line.note_id)):
            if line.positions and line.text not in lines.list_statements(note.text):
                note = writer.write(tx, caller, note, note.path, positions.insert(note.text, line.positions))
            show_line(tx, caller, note, line)


def reword_lines(tx: Transaction, caller: Caller, wording_id: UUID, draft: Draft) -> None:
    """Replace the text of a wording's note lines with the draft's."""
    text = lines.render_statement(draft.content)
    for line in note_lines.list_for_wordings(tx, caller, [wording_id]):
        if line.shown and line.text != text and (note := _lock_note(tx, caller, line.note_id)):
            show_line(tx, caller, note, replace(line, text=text), [line])


def delete_lines(tx: Transaction, caller: Caller, wording_id: UUID) -> None:
    """Delete a wording's lines from their notes, with the records of them."""
    remove_lines(tx, caller, note_lines.delete_within(tx, caller, [wording_id]))


def _lock_note(tx: Transaction, caller: Caller, id: UUID) -> Note | None:
    return writer.lock(tx, caller, notes.get(tx, caller, id))
