"""Renders the tools' answers. Stored text goes in the same wrapper as an injection, and cannot leave it."""

from collections.abc import Iterable
from typing import Any

from afterwit import limits
from afterwit.conversations.recent_turns import trim
from afterwit.domain.injection import InjectionItem
from afterwit.extract.triggers.formatting import render_triggers
from afterwit.injection.render import render_injection, render_item
from afterwit.search.snippets import render_result
from afterwit.text.budget import pack
from afterwit.text.cleaning import one_line
from afterwit.text.escaping import escape, quote

Json = dict[str, Any]

_SNIPPET_CHARACTERS = 300
_ANSWER_TOKENS = 24_000  # Claude Code turns away an answer of more than 25,000
_ITEM_TOKENS = 16_000  # leaves room for the indentation of its lines


def render_snippets(results: list[Json], query: str, next_offset: int | None = None) -> str:
    """Render search results as labelled snippets, with how to read on."""
    if not results:
        return "Nothing found."
    hints = []
    if any(result.get("session_id") for result in results):
        hints.append("read_session(id) opens the place that a result came from.")
    if next_offset:
        hints.append(f"For more, repeat this call with offset={next_offset}.")
    items = (InjectionItem(_render_label(result), render_result(result, query)) for result in results)
    return "\n".join([*hints, _wrap_within_budget(items)])


def render_excerpt(result: Json) -> str:
    """Render in full a search result that is not a memory."""
    return _wrap_within_budget([InjectionItem(_render_label(result), result["content"])])


def render_outcome(answer: Json) -> str:
    """Render whether a lesson was stored, skipped or held, with the memories that oppose or resemble it."""
    id, old_id = answer["id"][:8], (answer["old_id"] or "")[:8]
    match = one_line(answer["match"] or "", _SNIPPET_CHARACTERS)
    if answer["review_reason"]:
        lines = [
            f"Held {id} for the user's review, so it is not injected. {answer['review_reason']}",
            f"They can release it with `afterwit keep {id}`. Do not store it in other words.",
        ]
        items = []
    elif answer["status"] == "skipped":
        lines = [
            f'Skipped: memory {id} says much the same. If yours corrects it, store it with replaces="{id}".'
        ]
        items = [InjectionItem(f"id {id}", match)]
    elif old_id:
        lines, items = (
            [f"Stored {id}. It supersedes {old_id}."],
            [InjectionItem(f"superseded, id {old_id}", match)],
        )
    else:
        lines, items = [f"Stored {id}."], []
    if answer["triggers"] and not answer["review_reason"]:
        lines.append(f"Triggers: {render_triggers(answer['triggers'])}.")
    lines += answer["warnings"]
    if answer["opposing"]:
        lines.append(f"If you know whether {id} or an opposing memory is true, call settle_memories.")
    if answer["near"]:
        lines.append(
            "If it makes a near memory false or redundant, store it again with that id as `replaces`."
        )
    items += [
        InjectionItem(
            f"{kind}, {each['written_by']}, {each['created_at'][:10]}, id {each['id'][:8]}",
            one_line(each["content"], _SNIPPET_CHARACTERS),
        )
        for kind in ("opposing", "near")
        for each in answer[kind]
    ]
    return "\n".join([*map(escape, lines), *([render_injection(items)] if items else [])])


def render_settlement(answer: Json) -> str:
    """Render which memories of a pair were kept and which was superseded."""
    kept = " and ".join(id[:8] for id in answer["kept"])
    undo = (
        f" Superseded {id[:8]}; the user can undo this with `afterwit restore {id[:8]}`."
        for id in answer["superseded"]
    )
    return f"Kept {kept}.{''.join(undo)}"


def render_memory(found: Json) -> str:
    """Render a memory with its evidence, differing sightings and history. A held one's text is left out."""
    if found["status"] == "held":
        return f"Memory {found['id'][:8]} is held for the user's review."
    evidence = found["evidence"]
    facts = {
        "written by": found["written_by"],
        "triggers": render_triggers(found["triggers"]),
        "branch": found["branch"],
        "context": found["context"],
        "tags": ", ".join(found["tags"]),
        "files": ", ".join(evidence["files"]) + (" (all gone, so possibly stale)" if found["stale"] else ""),
        "command": evidence["command"],
        "session": found["session_id"],
        "record": ", ".join(f"{name} {found[f'times_{name}']}" for name in ("seen", "worked", "failed")),
    }
    label = f"{found['type']}, {found['status']}, {found['created_at'][:10]}, id {found['id']}"
    wordings = (sighting for sighting in found["sightings"] if sighting["status"] == "live")
    return _wrap_within_budget(
        [
            InjectionItem(label, found["content"]),
            *(InjectionItem(name, text) for name, text in facts.items() if text),
            *(
                InjectionItem(f"also said, id {s['id'][:8]}", s["content"])
                for s in wordings
                if not s["agrees"]
            ),
            *_list_history_items(found["history"]),
        ]
    )


def render_sessions(results: list[Json]) -> str:
    if not results:
        return "No session is active."
    return _wrap_within_budget(
        InjectionItem(
            f"session {each['id']}, {each['user']}, {each['host']}, branch {each['branch'] or 'unknown'}",
            f"{each['working_on']}\nHolds: {', '.join(each['files']) or 'no files'}",
        )
        for each in results
    )


def render_history(page: Json) -> str:
    """Render a page of past sessions, with how to read one and how to get more."""
    if not page["results"]:
        return "No session found."
    hint = "read_session(id) reads one."
    if page["next_offset"]:
        hint += f" For older ones, repeat this call with offset={page['next_offset']}."
    return "\n".join([hint, _wrap_within_budget(map(_describe_session, page["results"]))])


def render_session_page(page: Json) -> str:
    """Render a page of a session, with the calls that give the pages before and after it."""
    items, day = (
        [_describe_session(page["session"])],
        page["session"]["started_at"][:10],
    )
    for part in page["parts"]:
        at = part["created_at"]
        when, day = at[11:16] if at[:10] == day else f"{at[:10]} {at[11:16]}", at[:10]
        label = f"{part['speaker']}, {when}{', the place asked for' * part['is_match']}"
        items.append(InjectionItem(label, part["content"]))
    id = quote(page["session"]["id"], limits.ID_BYTES)
    offsets = {"Earlier": page["previous_offset"], "Next": page["next_offset"]}
    hints = [f"{name}: read_session(id={id}, offset={at})" for name, at in offsets.items() if at is not None]
    if page["next_offset"] is None:
        hints.append("This is its last page." if page["parts"] else "None of its turns is stored.")
    return "\n".join([*hints, _wrap_within_budget(items)])


def _describe_session(session: Json) -> InjectionItem:
    facts = (
        f"session {session['id']}",
        f"{session['started_at'][:10]} {session['started_at'][11:16]} UTC",
        session["branch"] and f"branch {session['branch']}",
        session["outcome"],
        session["match_id"] and f"changed at id {session['match_id'][:8]}",
    )
    return InjectionItem(", ".join(filter(None, facts)), session["goal"])


def _wrap_within_budget(items: Iterable[InjectionItem]) -> str:
    """Trim the items to fit the size limit of a tool's answer, and put them in the injection's wrapper."""
    trimmed = (InjectionItem(item.label, trim(item.text, _ITEM_TOKENS)) for item in items)
    return render_injection(pack(trimmed, render_item, _ANSWER_TOKENS))


def _list_history_items(changes: list[Json]) -> Iterable[InjectionItem]:
    """Yield an item for each change in a memory's history."""
    for change in changes:
        other = f" (the other is {change['other_id'][:8]})" if change["other_id"] else ""
        text = one_line(change["other_content"] or change["old_content"] or "", _SNIPPET_CHARACTERS)
        yield InjectionItem(f"{change['action']} on {change['at'][:10]}{other}", text)


def _render_label(result: Json) -> str:
    """Return a search result's source, its path, speaker or type, its date, its short id and its session."""
    about = (
        result["metadata"].get("path") if result["source"] == "note" else result["speaker"] or result["type"]
    )
    parts = (result["source"], about, result["created_at"][:10], f"id {result['wording_id'][:8]}")
    session = result["source"] != "memory" and result.get("session_id")
    return ", ".join(map(str, filter(None, (*parts, session and f"session {session}"))))
