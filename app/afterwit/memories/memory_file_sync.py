"""Keeps memories in step with memory files: Claude Code's auto-memory, and files that the user imports."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from difflib import get_close_matches
from typing import Any

from afterwit import limits
from afterwit.agents.host import load_host
from afterwit.domain.identity import Caller, Workspace
from afterwit.domain.memory import DedupMode, Draft, MemoryStatus, Origin, Skipped, Wording, WrittenBy
from afterwit.domain.triggers import Triggers
from afterwit.errors import InvalidInput, TooLarge
from afterwit.extract import memory_files
from afterwit.extract.memory_files import Item, get_statement
from afterwit.extract.memory_files.globs import expand_braces
from afterwit.hosts import HOSTS
from afterwit.memories import lifecycle
from afterwit.memories.lessons import write_lesson
from afterwit.redaction import sanitise
from afterwit.runtime.runtime import Runtime
from afterwit.store import scopes
from afterwit.store.admin import tombstones
from afterwit.store.capture import request_log
from afterwit.store.database import Transaction
from afterwit.store.injection import injections
from afterwit.store.memories import file_memories, memories
from afterwit.text.cleaning import one_line

# This metadata key maps each file that contains a memory to the machine where Claude Code loads it, or "".
_SOURCES = "sources"
_KEY_PREFIX = "api:markdown:"  # it is part of stored keys, so it must not change
_ITEMS_PER_REQUEST = 200
_MOST_TAGS = 20
_LONGEST_TAG = 60
_CONFIDENCE = 0.8
_REWORDED_RATIO = 0.7  # of characters in common, from which a new item is taken for a changed one


@dataclass(frozen=True)
class AutoMemory:
    """What is known of a file that belongs to Claude Code's auto-memory."""

    loaded_on: str = ""  # the machine, if Claude Code loads the file there
    modified_at: datetime | None = None
    origin_session: str | None = None
    running_session: str | None = None  # the session that may have made this change


@dataclass(frozen=True)
class MemoryFile:
    project: str | None  # None for all of the user's
    name: str
    source: str  # distinguishes the file from others of the same name
    text: str
    auto_memory: AutoMemory | None = None
    folder: str = ""  # of the repository, if an agent loads the file only there


def is_loaded_by(draft: Draft, host: str, workspace: Workspace) -> bool:
    """Return True if the main thread of this agent loads the memory from its own files."""
    sources = draft.metadata.get(_SOURCES)
    return (
        host in HOSTS
        and load_host(host).loads_auto_memory
        and isinstance(sources, dict)
        and draft.project == workspace.project
        and bool(workspace.machine)
        and workspace.machine in sources.values()
        and draft.key == _make_key(draft.content)  # an edit or a correction is not in the file
    )


def sync_file(runtime: Runtime, caller: Caller, file: MemoryFile, offset: int = 0) -> int | None:
    """Store a batch of a file's items from `offset` on, and remove the memories that it no longer has.

    Return the offset of the next batch, or None after the last.
    """
    limits.check_lines(file.name, file.text)
    items = memory_files.parse_items(
        file.text, file.name, is_auto_memory=bool(file.auto_memory), folder=file.folder
    )
    if file.auto_memory and len(items) > (most := limits.AUTO_MEMORY_FILE_ITEMS):
        raise TooLarge(f"{file.name} has {len(items):,} items and the limit is {most}, so it is not read")
    with runtime.database.transaction() as tx:
        writer = _find_writing_session(tx, caller, file)
        drafts = {str(draft.key): draft for draft in (_build_draft(item, file, writer) for item in items)}
        known = _find_known(tx, caller, file, drafts)
        gone = [wording for key, wording in known.items() if key not in drafts]
        predecessors = _match_rewordings(gone, drafts, known)
        for wording in gone:  # first, or a changed item would be skipped as a repeat of its old self
            _withdraw(tx, caller, file, wording, is_reworded=wording in predecessors.values())
        for key in drafts.keys() & known.keys():
            _set_sources(tx, caller, known[key], _get_sources(known[key]) | drafts[key].metadata[_SOURCES])
    # Only new items fill a batch, so that a small change to a long file takes one request.
    waiting = [(index, key) for index, key in enumerate(drafts) if index >= offset and key not in known]
    # Two items of one file are both true, however alike they read.
    dedup = None if file.auto_memory and len(drafts) == 1 else DedupMode.STRICT
    new = [(drafts[key], predecessors.get(key)) for _, key in waiting[:_ITEMS_PER_REQUEST]]
    for draft, predecessor in new:
        with suppress(InvalidInput):  # an erased or unfit item must not cost the file its others
            _store_item(runtime, caller, draft, predecessor, dedup)
    if new and writer:
        with runtime.database.autocommit() as tx:
            request_log.mark_answered(tx, caller, writer)
    return waiting[_ITEMS_PER_REQUEST][0] if len(waiting) > _ITEMS_PER_REQUEST else None


def _make_key(content: str) -> str:
    """Return the draft key of an item: a hash of its text that ignores spacing."""
    return _KEY_PREFIX + hashlib.sha256(" ".join(content.split()).encode()).hexdigest()


def _find_writing_session(tx: Transaction, caller: Caller, file: MemoryFile) -> str | None:
    """Return the id of the running session if it wrote the file, or else None."""
    auto = file.auto_memory
    if not auto or not (running := auto.running_session):
        return None
    wrote = running == auto.origin_session or file_memories.was_edited(tx, caller, running, file.name)
    return running if wrote else None


def _build_draft(item: Item, file: MemoryFile, writing_session: str | None) -> Draft:
    auto, content = file.auto_memory, sanitise(item.content)
    draft = Draft(
        content=content,
        type=item.type,
        project=file.project,
        origin=Origin.IMPORT,
        confidence=_CONFIDENCE,
        context=item.context,
        tags=tuple(one_line(tag, _LONGEST_TAG) for tag in item.tags[:_MOST_TAGS]),
        metadata={"file": file.name, _SOURCES: {file.source: auto.loaded_on if auto else ""}},
        key=_make_key(content),
        said_at=item.said_at,
        triggers=Triggers(files=expand_braces(item.globs)),
    )
    if not auto:
        return draft
    return replace(
        draft,
        writer=WrittenBy.AGENT,
        session_id=writing_session or auto.origin_session,
        said_at=item.said_at or auto.modified_at,
        shared=False,  # the agent wrote it for this user alone
    )


def _find_known(
    tx: Transaction, caller: Caller, file: MemoryFile, drafts: dict[str, Draft]
) -> dict[str, Wording]:
    """Return, by key, the stored wordings that came from this file or match one of its items."""
    visible = scopes.list_visible(tx, caller, file.project)
    scope_ids = sorted(scope_id for scope_id, project in visible.items() if project == file.project)
    for scope_id in scope_ids:
        scopes.lock(tx, caller.org_id, scope_id)
    found = file_memories.find(tx, caller, scope_ids, file.source, file.name, list(drafts))
    contexts = {draft.context for draft in drafts.values()} - {file.name}
    whole = " ".join(word for d in drafts.values() for word in (*d.content.split(), *d.context.split()))

    def is_of_file(wording: Wording) -> bool:
        if _SOURCES in wording.draft.metadata:
            return file.source in _get_sources(wording)
        # Release 0.1.0 recorded only a file's name, which another file may have too.
        statement = " ".join(get_statement(wording.draft).split())
        return (
            wording.draft.context in contexts
            or statement in whole
            or bool(get_close_matches(statement, map(get_statement, drafts.values()), 1, _REWORDED_RATIO))
        )

    return {
        key: wording
        for wording in found
        if (key := str(wording.draft.key)).startswith(_KEY_PREFIX) and (key in drafts or is_of_file(wording))
    }


def _get_sources(wording: Wording) -> dict[str, Any]:
    """Return the files that contain a wording, each with the machine that loads it or ""."""
    sources = wording.draft.metadata.get(_SOURCES)
    return sources if isinstance(sources, dict) else {}


def _set_sources(tx: Transaction, caller: Caller, wording: Wording, sources: dict[str, Any]) -> None:
    if sources != _get_sources(wording):
        file_memories.set_metadata(tx, caller, wording.id, {**wording.draft.metadata, _SOURCES: sources})


def _match_rewordings(
    gone: list[Wording], drafts: dict[str, Draft], known: dict[str, Wording]
) -> dict[str, Wording]:
    """Map a new item's key to the pinned or forgotten memory, gone from the file, that it rewords."""
    new = {get_statement(draft): key for key, draft in drafts.items() if key not in known}
    is_one_fact = len(drafts) == 1 and len({wording.status for wording in gone}) == 1
    ratio = 0 if is_one_fact else _REWORDED_RATIO
    return {
        new[content]: old
        for old in gone
        if old.status is MemoryStatus.FORGOTTEN or old.is_pinned
        for content in get_close_matches(get_statement(old.draft), new, 1, ratio)
    }


def _withdraw(tx: Transaction, caller: Caller, file: MemoryFile, old: Wording, *, is_reworded: bool) -> None:
    """Delete a memory that its file no longer has, unless another file has it or someone vouched for it."""
    if old.status is MemoryStatus.FORGOTTEN:  # it keeps its source, so that a rewording of it is recognised
        return
    others = {source: machine for source, machine in _get_sources(old).items() if source != file.source}
    if others or old.draft.deliberate or (old.is_pinned and not is_reworded):
        _set_sources(tx, caller, old, others)
    else:
        lifecycle.delete(tx, caller, old.id)
        injections.retract(tx, caller, [old.id])


def _store_item(
    runtime: Runtime, caller: Caller, draft: Draft, predecessor: Wording | None, dedup: DedupMode | None
) -> None:
    """Store an item with its predecessor's pin. Skip it if that was forgotten or its session was erased."""
    if predecessor and predecessor.status is MemoryStatus.FORGOTTEN:
        return
    if draft.written_by is WrittenBy.AGENT:
        with runtime.database.transaction() as tx:
            # Nobody asked for this file by name, so an erasure applies to it as it does to a transcript.
            erased_until = tombstones.get_erased_until(tx, caller, draft.session_id or "", draft.project)
            if (draft.said_at or datetime.now(UTC)) <= erased_until:
                return
            tombstones.check_not_erased(tx, caller, replace(draft, origin=Origin.L1))
    outcome = write_lesson(runtime, caller, draft, dedup=dedup).outcome
    if predecessor and not isinstance(outcome, Skipped):
        with runtime.database.transaction() as tx:
            memories.set_pinned(tx, caller, outcome.id, True)
