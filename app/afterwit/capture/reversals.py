"""Finds the sentences in which the user takes back a rule of theirs without laying down a new one.

"We dropped poetry" is only news, unless a stored rule says to use poetry. Then it is stored too, so that the
two are paired and the rule is never injected alone.
"""

from collections.abc import Iterable

from afterwit.contradiction import list_alternatives
from afterwit.domain.identity import Caller
from afterwit.domain.memory import PERSONAL_TYPES, Draft, MemoryStatus
from afterwit.extract.prose.standing import shares_subject
from afterwit.extract.rules.preferences import find_changes_of_mind
from afterwit.extract.session.timeline import Timeline
from afterwit.runtime.runtime import Runtime
from afterwit.store import scopes
from afterwit.store.database import Transaction
from afterwit.store.memories import memories, pairs, sightings

_RULES_COMPARED = 10


def find_reversals(runtime: Runtime, caller: Caller, timeline: Timeline, key_prefix: str) -> list[Draft]:
    """Return a draft for each change of mind that bears on a live rule, or that did when it was stored."""
    if not (drafts := {f"{key_prefix}{draft.key}": draft for draft in find_changes_of_mind(timeline)}):
        return []
    with runtime.database.transaction() as tx:
        visible = scopes.list_visible(tx, caller, timeline.workspace.project)
        stored = memories.find_ids_by_key(tx, caller, visible, drafts)
        return [d for key, d in drafts.items() if key in stored or _bears_on_a_rule(tx, caller, visible, d)]


def _bears_on_a_rule(tx: Transaction, caller: Caller, scope_ids: Iterable[int], draft: Draft) -> bool:
    subject = " ".join([draft.content, *list_alternatives(draft.content)])
    ids = pairs.search_by_keywords(tx, caller, scope_ids, subject, _RULES_COMPARED)
    return any(
        rule.status is MemoryStatus.LIVE
        and rule.draft.type in PERSONAL_TYPES
        and not (draft.said_at and draft.said_at <= rule.created_at)
        and shares_subject(subject, rule.draft.content)
        for rule in sightings.get_wordings(tx, caller, ids).values()
    )
