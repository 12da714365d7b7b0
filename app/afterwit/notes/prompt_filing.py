"""Files the lasting statements of a coding session's prompts in notes, at each checkpoint."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from uuid import UUID, uuid4

from afterwit.contradiction.instructions import is_stated_in
from afterwit.conversations import llm_prompts
from afterwit.domain.conversation import SCRIPT_NAME, Role, Turn
from afterwit.domain.identity import Caller
from afterwit.domain.memory import PERSONAL_TYPES, Draft, Memory, Retention
from afterwit.domain.note import NoteLine, NoteLineKind
from afterwit.domain.session import Session
from afterwit.extract import authorship
from afterwit.extract.conversation import find_statements, note_statements
from afterwit.markdown import lines
from afterwit.memories.note_links import build_line
from afterwit.notes import filing, history
from afterwit.runtime.runtime import Runtime
from afterwit.store.admin import tombstones
from afterwit.store.conversations import turns
from afterwit.store.database import Transaction
from afterwit.store.memories import memories, sightings
from afterwit.store.notes import note_lines
from afterwit.store.runtime import jobs
from afterwit.store.sessions import sessions

_NO_NOTE_YET = UUID(int=0)
_ALL_TIME = (datetime(1, 1, 1, tzinfo=UTC), datetime(9999, 1, 1, tzinfo=UTC))


def file_session(runtime: Runtime, job: jobs.Job) -> None:
    """File a session's preferences and lasting statements in notes.

    It runs after learning from the session's events, and adds no memory. The history is written too, but
    the end of a turn does not write it again.
    """
    caller, is_live = job.caller, not all(payload["imported"] for payload in job.payloads)
    with runtime.database.autocommit() as tx:
        if not (session := sessions.get(tx, caller, job.subject)):
            return
        learned = _list_lasting_memories(tx, caller, session.id)
        filed = {
            line.wording_id for line in note_lines.list_for_wordings(tx, caller, (m.id for m in learned))
        }
    for memory in learned:
        if memory.draft.type in PERSONAL_TYPES and memory.id not in filed:
            line = build_line(memory, _NO_NOTE_YET)
            filing.file_line(runtime, caller, NoteLineKind.PREFERENCE, line, session.workspace.project)
    while _file_next_page(runtime, caller, session, is_live):
        pass
    with runtime.database.autocommit() as tx:
        if all(p.get("turn_only") for p in job.payloads) and history.is_written(tx, caller, session.id):
            return
    with runtime.database.transaction() as tx:
        tombstones.lock_out_erasure(tx, caller)
        if sessions.get(tx, caller, session.id):
            history.write_files(tx, caller, session, _list_lasting_memories(tx, caller, session.id))


def _list_lasting_memories(tx: Transaction, caller: Caller, session_id: str) -> list[Memory]:
    """Return the session's live long-term memories, oldest first."""
    found = memories.get_many(tx, caller, note_lines.list_session_memory_ids(tx, caller, session_id))
    lasting = (memory for memory in found if memory.draft.retention is Retention.LONG)
    return sorted(lasting, key=lambda memory: (memory.created_at, memory.id))


def _file_next_page(runtime: Runtime, caller: Caller, session: Session, is_live: bool) -> bool:
    """File the statements in the next page of prompts. Return False if no turn was left."""
    with runtime.database.autocommit() as tx:
        if not (dialogue := turns.get_dialogue(tx, caller, session.id)):
            return False
        page = turns.list_after(
            tx, caller, session.id, dialogue.learned_up_to, most_bytes=llm_prompts.PAGE_BYTES
        )
        if not page:
            return False
        ids = memories.find_ids_by_session(tx, caller, session.id, "", *_ALL_TIME)
        known = [
            w
            for w in sightings.get_wordings(tx, caller, ids).values()
            if not note_statements.is_topic(w.draft)
        ]
    prompts = [
        replace(turn, content="\n".join(authorship.read_message(turn.content).sure))
        for turn in page
        if turn.role is Role.USER and turn.name != SCRIPT_NAME
    ]
    personal = [turn for turn in prompts if is_live and note_statements.may_be_about_user(turn.content)]
    by_llm = llm_prompts.extract_statements(runtime, caller, personal) or {}
    for turn in prompts:
        found = by_llm[turn.id] if turn.id in by_llm else find_statements(turn.content)
        learned = [wording.draft for wording in known if wording.created_at == turn.created_at]
        for statement in note_statements.find_note_statements(turn.content, found):
            if not _is_already_memory(statement, learned):
                line = _build_line(session, turn, statement)
                filing.file_line(runtime, caller, statement.kind, line, session.workspace.project)
    with runtime.database.autocommit() as tx:
        turns.mark_learned(tx, caller, dialogue.id, page[-1].position)
    return True


def _is_already_memory(statement: note_statements.NoteStatement, learned: Sequence[Draft]) -> bool:
    """Return True if a memory learned from the same prompt already covers the statement."""
    if statement.kind is NoteLineKind.PREFERENCE and any(draft.type in PERSONAL_TYPES for draft in learned):
        return True
    return is_stated_in(statement.content, "\n\n".join(draft.content for draft in learned))


def _build_line(session: Session, turn: Turn, statement: note_statements.NoteStatement) -> NoteLine:
    # "On Friday" means nothing without the day on which it was said.
    day = f" (said on {turn.created_at.date()})" if statement.kind is NoteLineKind.EVENT else ""
    project = None if statement.everywhere else session.workspace.project
    text = lines.render_statement(statement.content + day)
    return NoteLine(
        uuid4(), _NO_NOTE_YET, text, project, turn.created_at, session.id, attribute=statement.attribute
    )
