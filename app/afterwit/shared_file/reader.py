"""Keeps a user's memories in step with a repository's shared file, once they have accepted it."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from dataclasses import dataclass

from afterwit import limits
from afterwit.client.shared_file import SHARED_FILE
from afterwit.domain.identity import Caller
from afterwit.domain.job_kinds import READ_SHARED_FILE
from afterwit.domain.memory import Draft, MemoryStatus, Origin, Wording, WrittenBy
from afterwit.domain.session import SharedFile
from afterwit.errors import InvalidInput, TooLarge
from afterwit.memories import lifecycle
from afterwit.memories.lessons import write_lesson
from afterwit.redaction import redact
from afterwit.runtime.runtime import Runtime
from afterwit.shared_file import format
from afterwit.store import scopes
from afterwit.store.database import Transaction
from afterwit.store.injection import injections
from afterwit.store.runtime import jobs
from afterwit.store.shared_file import subscriptions
from afterwit.text.cleaning import clean

_KEY_PREFIX = "shared:"
_STORED_AT_A_START = 5  # each is embedded while the hook waits; a job stores the rest
_MOST_PROBLEMS_AT_A_START = 3


@dataclass(frozen=True)
class Reading:
    """What a shared file gave."""

    lessons: int
    held: int
    problems: list[str]


def check_size(file: SharedFile) -> None:
    """Raise TooLarge for a file that is over the limit."""
    if (size := max(file.size, len(file.text))) > limits.SHARED_FILE_BYTES:
        limit = limits.format_size(limits.SHARED_FILE_BYTES)
        raise TooLarge(f"{SHARED_FILE} is {size:,} bytes and the limit is {limit}, so it is not read")


def accept(runtime: Runtime, caller: Caller, project: str, file: SharedFile) -> Reading:
    """Follow a project's shared file from now on, and store its lessons."""
    check_size(file)
    lessons, problems = _parse(file)
    _follow(runtime, caller, project, lessons, _hash(file.text))
    with runtime.database.transaction() as tx:
        held = [each for each in _list_stored(tx, caller, project) if each.status is MemoryStatus.HELD]
    return Reading(len(lessons), len(held), problems)


def decline(runtime: Runtime, caller: Caller, project: str) -> None:
    """Stop following a project's shared file, remove its lessons, and mention it no more."""
    _follow(runtime, caller, project, [], _hash(""), accepted=False)


def follow_at_start(runtime: Runtime, caller: Caller, project: str, file: SharedFile) -> str:
    """Apply the file's changes if it is accepted, and return a line for the user if one is due."""
    with runtime.database.autocommit() as tx:
        subscription = subscriptions.get(tx, caller, project)
    if subscription and not subscription.accepted:
        return ""
    try:
        check_size(file)
    except TooLarge as error:
        return error.message
    if subscription and subscription.digest == _hash(file.text):
        return ""
    lessons, problems = _parse(file)
    if not subscription:
        return _render_offer(len(lessons)) if lessons else ""
    most = _STORED_AT_A_START if runtime.models.current() else 0
    _follow(runtime, caller, project, lessons, _hash(file.text), most=most)
    named = "; ".join(problems[:_MOST_PROBLEMS_AT_A_START])
    return f"left out of {SHARED_FILE}: {named}" if problems else ""


def store_remaining(runtime: Runtime, job: jobs.Job) -> None:
    """Store the lessons for which a session's start had no time, unless the file has changed again."""
    caller, project = job.caller, job.subject

    def is_current(tx: Transaction, digest: str) -> bool:
        subscription = subscriptions.get(tx, caller, project)
        return subscription is not None and subscription.digest == digest

    for payload in job.payloads:
        with runtime.database.transaction() as tx:
            if not is_current(tx, payload["digest"]):
                continue
            new = _remove_lost(tx, caller, project, format.parse("\n".join(payload["lines"]))[0])
        for draft in new:
            with runtime.database.autocommit() as tx:
                if not is_current(tx, payload["digest"]):
                    break
            _store(runtime, caller, draft)


def _render_offer(count: int) -> str:
    return (
        f"this repository shares {count} lesson{'' if count == 1 else 's'} in {SHARED_FILE}. Read it, then "
        "run `afterwit share --accept` or `afterwit share --decline`"
    )


def _parse(file: SharedFile) -> tuple[list[format.Lesson], list[str]]:
    return format.parse(redact(clean(file.text)))


def _follow(
    runtime: Runtime,
    caller: Caller,
    project: str,
    lessons: list[format.Lesson],
    digest: str,
    *,
    accepted: bool = True,
    most: int | None = None,
) -> None:
    """Remove what the file has lost, store up to `most` new lessons, and leave the rest to a job."""
    with runtime.database.transaction() as tx:
        new = _remove_lost(tx, caller, project, lessons)
        # Without a digest, the next start reads the file again if this one is cut off.
        subscriptions.save(tx, caller, project, accepted=accepted, digest="")
    for draft in new[:most]:
        _store(runtime, caller, draft)
    with runtime.database.transaction() as tx:
        subscriptions.save(tx, caller, project, accepted=accepted, digest=digest)
        # Also if nothing is left: it undoes what another start or job did meanwhile for an older text.
        payload = {"digest": digest, "lines": list(map(format.render, lessons))}
        jobs.enqueue(tx, caller, READ_SHARED_FILE, project, payload)


def _remove_lost(tx: Transaction, caller: Caller, project: str, lessons: list[format.Lesson]) -> list[Draft]:
    """Delete the stored lessons that the file has lost, and return a draft for each of its new ones."""
    wanted = {_KEY_PREFIX + _hash(format.render(lesson)): lesson for lesson in lessons}
    stored = _list_stored(tx, caller, project)
    for wording in stored:
        if wording.draft.key not in wanted and _is_the_files(wording):
            lifecycle.delete(tx, caller, wording.id)
            injections.retract(tx, caller, [wording.id])
    known = {wording.draft.key for wording in stored}
    return [_build_draft(project, key, lesson) for key, lesson in wanted.items() if key not in known]


def _store(runtime: Runtime, caller: Caller, draft: Draft) -> None:
    with suppress(InvalidInput):  # an erased lesson must not cost the file its others
        write_lesson(runtime, caller, draft)


def _list_stored(tx: Transaction, caller: Caller, project: str) -> list[Wording]:
    """Lock the caller's scope of the project, and return the wordings in it that came from the file."""
    scope_id = scopes.ensure(tx, caller, project)
    scopes.lock(tx, caller.org_id, scope_id)
    return list(subscriptions.list_wordings(tx, caller, scope_id, _KEY_PREFIX))


def _is_the_files(wording: Wording) -> bool:
    """Return False once the user has edited, pinned or forgotten a lesson, which outlasts the file."""
    is_untouched = wording.draft.writer is WrittenBy.REPOSITORY and not wording.is_pinned
    return is_untouched and wording.status is not MemoryStatus.FORGOTTEN


def _build_draft(project: str, key: str, lesson: format.Lesson) -> Draft:
    return Draft(
        lesson.text,
        lesson.type,
        project,
        origin=Origin.IMPORT,
        key=key,
        shared=False,
        triggers=lesson.triggers,
        writer=WrittenBy.REPOSITORY,
        review_reason="It is a guard from the repository's file." if lesson.triggers.guard else "",
    )


def _hash(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()
