"""Asks the host's summariser for the session's lessons at a compaction, which costs the agent no turn."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from typing import Any

from afterwit.agents.host import load_host
from afterwit.domain.event import HookInput
from afterwit.domain.identity import Caller
from afterwit.domain.memory import Draft, MemoryType, WrittenBy
from afterwit.domain.session import HookCall
from afterwit.domain.triggers import TRIGGER_LIST_KEYS, Triggers
from afterwit.errors import InvalidInput
from afterwit.extract.keys import hash_key
from afterwit.extract.triggers.formatting import sanitise_triggers
from afterwit.memories.lessons import write_lesson
from afterwit.runtime.runtime import Runtime
from afterwit.store.runtime import counters
from afterwit.text.cleaning import storable_json

_MOST_LESSONS = 5
_SECTION = re.compile(r"<afterwit-lessons>((?:(?!<afterwit-lessons>).)*?)</afterwit-lessons>", re.S)
_REQUEST = (
    "<afterwit-request>\n"
    "End your analysis with an <afterwit-lessons> section: up to three lessons of this session that "
    "store_learning has not stored, and that would save a later session a mistake, a correction or a search. "
    "Leave out what was done, slips and one-off wishes; an empty section is a good answer. Write one JSON "
    'object a line: {"type": "ERROR_FIX|USER_PREFERENCE|CODEBASE_PATTERN|WORKING_SOLUTION|'
    'ARCHITECTURAL_DECISION|FAILED_APPROACH", "content": "what to do or avoid and why, in 350 characters", '
    '"tasks": ["a request that it bears on"], "files": ["path"], "commands": ["leading words"], '
    '"errors": ["error text"]}\n'
    "</afterwit-request>"
)


def ask_summariser(runtime: Runtime, caller: Caller, call: HookCall) -> str:
    """Return the request to add to the summariser's prompt, or "" if no hook would bring the answer."""
    is_wanted = runtime.settings.ask_for_lessons and not (call.needs_install or caller.read_only)
    return _REQUEST if is_wanted and load_host(call.host).asks_summariser else ""


def store_lessons(runtime: Runtime, caller: Caller, call: HookCall, hook: HookInput) -> None:
    """Store the lessons in the last lessons section of a summary, and skip any line that is not one."""
    if caller.read_only or not runtime.settings.ask_for_lessons:
        return
    sections = _SECTION.findall(hook.output)
    lines = sections[-1].splitlines() if sections else []
    stored = 0
    for line in [line for line in lines if "{" in line][:_MOST_LESSONS]:
        with suppress(InvalidInput, ValueError, RecursionError):
            fields, _ = json.JSONDecoder().raw_decode(line, line.index("{"))
            write_lesson(runtime, caller, _parse_draft(storable_json(fields), call, hook))
            stored += 1
    if stored:
        with runtime.database.autocommit() as tx:
            counters.add(tx, caller, "lessons_from_compaction", stored)


def _parse_draft(fields: dict[str, Any], call: HookCall, hook: HookInput) -> Draft:
    """Return the draft for one JSON lesson. Triggers may be nested or not, and single strings or lists."""
    content, nested = fields.get("content"), fields.get("triggers")
    if not isinstance(content, str):
        raise InvalidInput("a lesson needs its content")
    given = nested if isinstance(nested, dict) else fields
    lists = {}
    for name in TRIGGER_LIST_KEYS:
        values = given[name] if isinstance(given.get(name), list) else [given.get(name)]
        lists[name] = [value for value in values if isinstance(value, str)]
    return Draft(
        content,
        MemoryType.parse(fields.get("type") or MemoryType.WORKING_SOLUTION, "type"),
        call.workspace.project,
        session_id=hook.session_id,
        key=f"compaction:{hash_key(call.key, content)}",
        said_at=call.at,
        triggers=sanitise_triggers(Triggers.from_json(lists)),  # an error would cost the whole lesson
        writer=WrittenBy.AGENT,
        branch=call.workspace.branch,
        shared=False if call.other_parts else None,  # it may be about any of the session's repositories
    )
