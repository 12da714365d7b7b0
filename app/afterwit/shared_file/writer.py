"""Works out the shared file's new text: which lessons go in, which go out, and which are too personal."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from afterwit import limits
from afterwit.domain.identity import Caller, Workspace
from afterwit.domain.memory import Memory, MemoryStatus, Origin, Retention, Sighting, WrittenBy
from afterwit.domain.session import SharedFile
from afterwit.domain.triggers import TRIGGER_LIST_KEYS, Triggers
from afterwit.errors import InvalidInput, TooLarge
from afterwit.extract import paths
from afterwit.extract.conversation import find_statements
from afterwit.extract.triggers.formatting import sanitise_triggers
from afterwit.memories import curation
from afterwit.redaction import MARK, redact
from afterwit.runtime.runtime import Runtime
from afterwit.shared_file import format, reader
from afterwit.store import scopes
from afterwit.store.database import Transaction
from afterwit.store.memories import history, memories
from afterwit.store.memories.memories import MemoryFilter
from afterwit.store.shared_file import subscriptions
from afterwit.text.copies import Original, split_words

_QUOTED_WORDS = 10  # this many in a row, shared with a prompt, are a quotation of it
_HOME_PATH = re.compile(r"(?<![\w.~-])(?:/home/|/Users/|/root\b|[A-Za-z]:[\\/]+Users[\\/])")
_EMAIL = re.compile(r"(?<![\w.+-])(?!git@)[\w.+-]+@(?!example\.)[A-Za-z][\w-]*\.[A-Za-z]{2}")


@dataclass
class Update:
    text: str = ""
    added: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # the reason, by memory id
    problems: list[str] = field(default_factory=list)


def build_update(
    runtime: Runtime,
    caller: Caller,
    workspace: Workspace,
    file: SharedFile,
    ids: Sequence[str],
    *,
    home: str,
    dry_run: bool,
) -> Update:
    """Return the file with the named lessons added or, if none is named, all that were never shared.

    A line that the caller shared earlier is removed once its memory has changed or gone. Unless it is a
    dry run, the lessons are recorded as shared, so that one which a person deletes is not added again.
    """
    reader.check_size(file)
    named = [curation.resolve_id(runtime, caller, id) for id in ids]
    present, problems = format.parse(file.text)
    texts, lines = {lesson.text for lesson in present}, set(map(format.flatten, file.text.splitlines()))
    update = Update(problems=problems)
    with runtime.database.transaction() as tx:
        earlier = subscriptions.list_shared_lines(tx, caller, workspace.project)
        changed = [each for each in earlier if each.is_outdated and each.line in lines]
        update.removed = [each.line for each in changed]
        texts -= {lesson.text for lesson in format.parse("\n".join(update.removed))[0]}
        done = {each.memory_id for each in earlier} - {each.memory_id for each in changed}
        for memory in named or [m for m in _list_lessons(tx, caller, workspace.project) if m.id not in done]:
            try:
                lesson = _make_public(tx, caller, memory, workspace, home)
            except InvalidInput as error:
                if named:
                    raise InvalidInput(f"{str(memory.id)[:8]} cannot be shared: {error.message}") from None
                update.left_out[str(memory.id)] = error.message
                continue
            if lesson.text not in texts:
                texts.add(lesson.text)
                update.added.append(line := format.render(lesson))
                if not dry_run:
                    history.add(tx, caller, memory.memory_id, "shared", old_content=line)
                if len(texts) > format.MOST_LESSONS:
                    raise TooLarge(
                        f"the file's limit is {format.MOST_LESSONS} lessons; name the ids to share"
                    )
        update.text = format.update(file.text, add=update.added, remove=update.removed)
        limits.check_size("the new file", update.text, limits.SHARED_FILE_BYTES, "name the ids to share")
    return update


def _list_lessons(tx: Transaction, caller: Caller, project: str) -> list[Memory]:
    """Return what is shared unless ids are named: the lessons written on purpose, other than preferences."""
    own = [id for id, of in scopes.list_visible(tx, caller, project).items() if of == project]
    return [
        memory
        for memory in memories.list_newest(tx, caller, own, MemoryFilter(limit=limits.MAX_OFFSET))
        if memory.user_id == caller.user_id and memory.draft.type in format.SHAREABLE_TYPES
        if memory.draft.deliberate or memory.draft.writer is WrittenBy.MODEL
        if not (memory.draft.in_users_words or memory.stale or memory.draft.expires_at)
    ]


def _make_public(
    tx: Transaction, caller: Caller, memory: Memory | Sighting, workspace: Workspace, home: str
) -> format.Lesson:
    """Return a memory as a lesson with nothing personal in it, or raise InvalidInput with the reason."""
    draft = memory.draft
    if draft.project != workspace.project:
        raise InvalidInput("it is global, or of another project")
    if memory.status is not MemoryStatus.LIVE:
        raise InvalidInput(f"it is {memory.status}")
    if draft.type not in format.SHAREABLE_TYPES or draft.retention is Retention.SHORT:
        raise InvalidInput("it is not a lasting lesson")
    prompts = subscriptions.list_prompts(tx, caller, draft.session_id) if draft.session_id else []
    checkout = paths.list_roots(workspace.worktree)
    if draft.origin in (Origin.L1, Origin.L2, Origin.TURN) and draft.written_by is WrittenBy.RULE:
        raise InvalidInput("it was taken word for word from a session; `afterwit edit` rewords it")
    if len(split_words(draft.content)) >= _QUOTED_WORDS and _quotes(draft.content, prompts):
        raise InvalidInput("it quotes a prompt; `afterwit edit` rewords it")
    if any(statement.attribute for statement in find_statements(draft.content)):
        raise InvalidInput("it is about you")
    text = format.flatten(paths.make_relative(draft.content, checkout))
    if reason := _find_personal_data(text, home):
        raise InvalidInput(f"it contains {reason}; `afterwit edit` takes that out")
    lists = {}
    for kind in TRIGGER_LIST_KEYS:
        values = (paths.make_relative(value, checkout) for value in getattr(draft.triggers, kind))
        lists[kind] = tuple(value for value in values if not _find_personal_data(value, home))
    # A task is written as the user would type it, and is often just what they did type.
    lists["tasks"] = tuple(task for task in lists["tasks"] if not _quotes(task, prompts))
    # Renamed files can have given it more triggers than a line may have.
    triggers = sanitise_triggers(Triggers.from_json({**vars(draft.triggers), **lists}))
    # As it will be read, or the error that would leave it out.
    return format.Block(0, [format.render(format.Lesson(text, draft.type, triggers))], ()).parse()


def _quotes(text: str, prompts: Sequence[str]) -> bool:
    """Return True if a prompt has a long run of the text's words, or all the words of a shorter text."""
    return any(map(Original([text], _QUOTED_WORDS).is_quoted_in, prompts))


def _find_personal_data(text: str, home: str) -> str:
    """Return a phrase for the personal data in the text, or "" if there is none."""
    if MARK in redact(text):
        return "a secret, or the mark where one stood"
    if _HOME_PATH.search(text) or (len(home) > 1 and home in text):
        return "a path in a home folder"
    return "an email address" if _EMAIL.search(text) else ""
