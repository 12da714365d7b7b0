"""Turns chosen memories into an injection's items, and leaves out those that no occasion may inject."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple
from uuid import UUID

from afterwit.contradiction.instructions import is_contradicted_by, is_stated_in
from afterwit.domain.identity import Caller
from afterwit.domain.injection import InjectionItem, ItemGroup
from afterwit.domain.memory import PERSONAL_TYPES, Memory, MemoryStatus, Origin, Sighting, Wording, WrittenBy
from afterwit.domain.search import EntrySource
from afterwit.domain.triggers import TriggerKind
from afterwit.extract.memory_files import get_statement, is_item_of
from afterwit.injection.request import ContextRequest
from afterwit.memories import memory_file_sync, pairs
from afterwit.memories.authority import Authority, get_authority
from afterwit.memories.caveats import find_caveats
from afterwit.store.database import Transaction
from afterwit.store.memories import sightings
from afterwit.store.sessions import sessions
from afterwit.text.ages import format_age


class Pick(NamedTuple):
    """A wording that was chosen for an injection, with what chose it."""

    wording: Memory | Sighting
    trigger: TriggerKind | None


def load_picks(tx: Transaction, caller: Caller, chosen: Sequence[tuple[UUID, TriggerKind]]) -> list[Pick]:
    """Load the live wordings with these ids, in order. A sighting that agrees is replaced by its memory."""
    found = sightings.get_wordings(tx, caller, (id for id, _ in chosen))
    agreeing = {w.id: w.memory_id for w in found.values() if isinstance(w, Sighting) and w.agrees}
    found |= sightings.get_wordings(tx, caller, set(agreeing.values()) - found.keys())
    picks: dict[UUID, Pick] = {}
    for id, trigger in chosen:
        wording = found.get(id)
        # A quotation is not injected, but what repeated it may be.
        if id in agreeing and (memory := found.get(agreeing[id])) and not is_quotation(memory):
            wording = memory
        if wording and wording.status is MemoryStatus.LIVE:
            picks.setdefault(wording.id, Pick(wording, trigger))
    return list(picks.values())


def build_groups(
    tx: Transaction, caller: Caller, request: ContextRequest, picks: Sequence[Pick]
) -> list[ItemGroup]:
    """Return a group of items for each pick: it and the wordings that may disagree with it, newest first."""
    picks = [pick for pick in picks if _is_new_to_agent(tx, caller, request, pick)]
    if not picks:
        return []
    chosen = [pick.wording for pick in picks]
    partners = pairs.find_partners(tx, caller, chosen, project=request.workspace.project)
    rivals = [wording for found in partners.values() for wording in found]
    # A rival may itself have been outdated, so its own rivals are needed too.
    partners = pairs.find_partners(tx, caller, rivals, project=request.workspace.project) | partners
    rivals = [wording for found in partners.values() for wording in found]
    caveats = find_caveats(tx, caller, request.workspace, [*chosen, *rivals])

    def is_usable(wording: Memory | Sighting) -> bool:
        """Return False if the checkout or the instructions disprove the wording, or if it is a quotation."""
        is_gone = wording.id in caveats and caveats[wording.id].withhold
        is_overruled = is_contradicted_by(get_statement(wording.draft), request.instructions)
        return not (is_gone or is_overruled or is_quotation(wording))

    stated = {rival.id for rival in rivals if is_item_of(rival.draft, request.instructions)}
    partners = {
        id: [rival for rival in found if is_usable(rival) and rival.id not in stated]
        for id, found in partners.items()
    }
    groups = []
    for wording, trigger in picks:
        if not is_usable(wording):
            continue
        members = _list_with_rivals(wording, partners)
        group = []
        for member in members:
            note = caveats[member.id].note if member.id in caveats else ""
            item = build_item(caller, member, note, [r for r in partners.get(member.id, ()) if r in members])
            group.append(replace(item, trigger=trigger if member is wording else TriggerKind.PAIR))
        groups.append(tuple(group))
    return groups


def _list_with_rivals(
    wording: Memory | Sighting, partners: Mapping[UUID, Sequence[Memory | Sighting]]
) -> list[Memory | Sighting]:
    """Return the wording and its rivals, newest first. No rival comes without what may have outdated it."""

    def list_newer(older: Memory | Sighting) -> list[Memory | Sighting]:
        return [other for other in partners.get(older.id, ()) if other.created_at > older.created_at]

    needed = [wording, *list_newer(wording)]
    needed += [newer for each in needed for newer in list_newer(each)]
    members = {each.id: each for each in needed}
    for rival in partners.get(wording.id, ()):
        if all(new.id in members for new in list_newer(rival)):
            members.setdefault(rival.id, rival)
    return sorted(members.values(), key=lambda member: member.created_at, reverse=True)


def build_item(
    caller: Caller, wording: Memory | Sighting, note: str = "", rivals: Sequence[Wording] = ()
) -> InjectionItem:
    """Return a wording as an item, labelled with its type, age, id, author, caveat and rivals."""
    label = [wording.draft.type.value, format_age(wording.created_at), f"id {str(wording.id)[:8]}"]
    if wording.user_id != caller.user_id:
        label.append(f"by {wording.author}")
    elif _is_the_repositorys(wording):
        label.append("from the repository's lessons.md")
    elif _is_users_rule(wording):
        label.append("the user's own rule")
    triggers = wording.draft.triggers
    if triggers.guard and (unnamed := [c for c in triggers.commands if c not in wording.draft.content]):
        label.append(f"ask before `{'`, `'.join(unnamed)}`")  # its text may give only the reason
    if wording.times_worked or wording.times_failed:
        label.append(f"worked {wording.times_worked}, failed {wording.times_failed}")
    if note:
        label.append(note)
    if rivals:
        label.append(f"of {wording.created_at:%Y-%m-%d}")
    for rival in rivals:
        relation = "may be outdated by" if rival.created_at > wording.created_at else "may replace"
        if _is_the_repositorys(wording) != _is_the_repositorys(rival):  # a file's date says nothing
            relation = "yields to" if _is_the_repositorys(wording) else "may disagree with"
        label.append(f"{relation} {str(rival.id)[:8]}")
    return InjectionItem(
        ", ".join(label),
        wording.draft.content,
        EntrySource.MEMORY,
        wording.memory_id,
        _get_recorded_id(wording),
        rivals=tuple(rival.id for rival in rivals),
    )


def _get_recorded_id(wording: Memory | Sighting) -> UUID:
    """Return the id under which an injection is recorded. A sighting that agrees counts as its memory."""
    return wording.memory_id if isinstance(wording, Sighting) and wording.agrees else wording.id


def _is_the_repositorys(wording: Wording) -> bool:
    return wording.draft.writer is WrittenBy.REPOSITORY


def _is_users_rule(wording: Memory | Sighting) -> bool:
    """Return True for a preference, personal fact, guard or `always` memory that the user stated."""
    draft = wording.draft
    is_a_rule = draft.type in PERSONAL_TYPES or draft.triggers.guard or draft.triggers.always
    return is_a_rule and get_authority(wording) >= Authority.TYPED


def is_quotation(wording: Memory | Sighting) -> bool:
    """Return True for a sentence that release 0.1.0 cut out of a session, and that nobody has vouched for.

    Editing or confirming one changes its origin. The user's rules and facts have keys of their own.
    """
    draft, key = wording.draft, wording.draft.key or ""
    is_prose = draft.origin is Origin.L1 or key.startswith("rule:left:")
    is_cut_out = draft.writer is None and key.startswith("rule:") and not key.startswith("rule:rule:")
    is_vouched_for = draft.deliberate or (isinstance(wording, Memory) and wording.pinned)
    return is_prose and is_cut_out and not is_vouched_for


def _is_new_to_agent(tx: Transaction, caller: Caller, request: ContextRequest, pick: Pick) -> bool:
    """Return False if the agent has the wording already, from its memory files, instructions or session."""
    wording, draft = pick.wording, pick.wording.draft
    if not request.agent and memory_file_sync.is_loaded_by(draft, request.host, request.workspace):
        return False
    if is_item_of(draft, request.instructions):
        return False
    if pick.trigger is TriggerKind.ERROR:
        return True
    if is_stated_in(get_statement(draft), request.instructions):
        return False
    # The session that wrote a memory knows it until its context is compacted.
    if request.agent or not request.session_id:
        return True
    if draft.session_id != request.session_id or not request.host or wording.user_id != caller.user_id:
        return True
    compacted_at = sessions.get_compacted_at(tx, caller, request.session_id)
    return compacted_at is not None and compacted_at >= wording.created_at
