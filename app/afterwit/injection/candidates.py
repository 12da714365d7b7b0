"""Chooses the memories for a prompt or a tool call, best first."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from uuid import UUID

from afterwit.domain.identity import Caller
from afterwit.domain.injection import ItemGroup
from afterwit.domain.memory import Memory, MemoryType, Origin, Sighting, Wording
from afterwit.domain.search import EntrySource, SearchMode, SearchQuery
from afterwit.domain.triggers import TriggerKind
from afterwit.embedding.embedder import Deadline
from afterwit.extract.conversation.note_statements import is_topic
from afterwit.extract.output.failures import Failure
from afterwit.injection import gate, items, usefulness
from afterwit.injection.items import Pick
from afterwit.injection.request import ContextRequest
from afterwit.injection.subqueries import mentions_error
from afterwit.injection.triggers.index import KINDS, ProjectTriggers
from afterwit.injection.triggers.signals import Firing, Signal
from afterwit.memories.authority import Authority, get_authority
from afterwit.notes.excerpts import build_excerpt
from afterwit.redaction import sanitise
from afterwit.runtime.runtime import Runtime
from afterwit.search.recall import recall
from afterwit.sessions.learning_queue import Depth, queue_learning
from afterwit.store import scopes
from afterwit.store.database import Transaction
from afterwit.store.injection import firings
from afterwit.store.memories import memories

_PROMPT_CANDIDATES = 8
_PROMPT_END_CHARACTERS = 3000
_CLEAR_MATCH_ODDS = 6.0  # in the gate's log odds
_SHORTEST_ERROR = 16  # characters
_MOST_FIXES = 3
_MOST_DEAD_ENDS = 2

Chosen = list[tuple[UUID, TriggerKind]]  # wordings, each with what chose it


def start_embedding(runtime: Runtime, prompt: str) -> None:
    """Start embedding a prompt in the background, so that `choose_for_prompt` need not wait for it."""
    gate.start_embedding(runtime, _redact_and_shorten(prompt))


def choose_for_prompt(runtime: Runtime, caller: Caller, request: ContextRequest) -> list[ItemGroup]:
    """Return the memories whose triggers the prompt fires, and the memories and notes that it is about.

    The firings are recorded, since they rank the memories at later starts.
    """
    if not (prompt := _redact_and_shorten(request.prompt)):
        return []
    project, deadline = request.workspace.project, Deadline(runtime.settings.embedding_deadline)
    query = SearchQuery(
        prompt,
        project,
        k=_PROMPT_CANDIDATES,
        sources=(EntrySource.MEMORY, EntrySource.NOTE),
        embedding_deadline=deadline.seconds_left(),
    )
    hits = gate.find_relevant(runtime, caller, query, request.instructions)
    triggers = ProjectTriggers(runtime, caller, project)
    # The prompt counts as output too, since an error that is pasted into it fires its trigger.
    fired = [*triggers.fire(Signal(prompt, output=prompt)), *triggers.fire_tasks(prompt, deadline)]
    fixes = _find_quoted_fixes(runtime, caller, query)
    if not (hits or fired or fixes):
        return []
    with runtime.database.autocommit() as tx:
        best = _keep_best_firings(tx, caller, project, fired)
        certain = [(id, kind) for id, kind in best if kind is not TriggerKind.NEXT_COMMAND]
        guesses = [(id, kind) for id, kind in best if kind is TriggerKind.NEXT_COMMAND]
        picks = items.load_picks(tx, caller, [*fixes, *certain, *_choose_by_text(tx, caller, hits), *guesses])
        _record_firings(tx, caller, request, picks)
        groups = items.build_groups(tx, caller, request, picks)
        notes = [hit for _, hit in hits if hit.entry.source is EntrySource.NOTE]
        excerpts = [
            build_excerpt(tx, caller, hit, project, prompt, request.session_id, request.instructions)
            for hit in notes
        ]
    return [*groups, *((item,) for item in excerpts if item)]


def choose_for_tool_call(
    runtime: Runtime, caller: Caller, request: ContextRequest, call: Signal
) -> list[ItemGroup]:
    """Return the memories whose triggers the call fires. After a failure, its fixes come first."""
    project = request.workspace.project
    fired = ProjectTriggers(runtime, caller, project).fire(call)
    fixes = _find_fixes(runtime, caller, project, request.failure) if request.failure else []
    if not (fired or fixes):
        return []
    with runtime.database.autocommit() as tx:
        picks = items.load_picks(tx, caller, [*fixes, *_keep_best_firings(tx, caller, project, fired)])
        _record_firings(tx, caller, request, picks)
        if (
            request.session_id
            and not caller.read_only
            and any(_is_needless_repair(p, request) for p in picks)
        ):
            queue_learning(tx, caller, request.session_id, datetime.now(UTC), Depth.CALL)  # to retire it
        for_error = [pick for pick in picks if pick.trigger is TriggerKind.ERROR]
        others = [pick for pick in picks if pick not in for_error and not _is_needless_repair(pick, request)]
        return items.build_groups(tx, caller, request, [*_order_fixes(for_error), *others])


def _keep_best_firings(tx: Transaction, caller: Caller, project: str, fired: Sequence[Firing]) -> Chosen:
    """Keep the few best firings of each kind: the closest matches, then those that come up most."""
    by_kind = {spec: [firing for firing in fired if firing.kind is spec.kind] for spec in KINDS}
    is_crowded = any(len({f.wording.id for f in found}) > spec.limit for spec, found in by_kind.items())
    scores = usefulness.score_memories(tx, caller, project) if is_crowded else {}
    chosen: Chosen = []
    for spec, found in by_kind.items():
        found.sort(
            key=lambda f: (f.strength, scores.get(f.wording.memory_id, 0), f.wording.created_at), reverse=True
        )
        chosen += [(id, spec.kind) for id in dict.fromkeys(f.wording.id for f in found)][: spec.limit]
    return chosen


def _choose_by_text(tx: Transaction, caller: Caller, hits: list[gate.ScoredHit]) -> Chosen:
    """Return the memories among the gate's hits that match the prompt well enough."""
    # The `item_id` of a memory's index entry is the id of the memory.
    odds = {hit.entry.item_id: log_odds for log_odds, hit in hits}
    found = [
        (hit.entry.wording_id, TriggerKind.TEXT) for _, hit in hits if hit.entry.source is EntrySource.MEMORY
    ]
    # Since the search, a sighting may have taken the place of a deleted memory.
    wordings = [
        pick.wording for pick in items.load_picks(tx, caller, found) if pick.wording.memory_id in odds
    ]
    return [(w.id, TriggerKind.TEXT) for w in wordings if _is_text_match_enough(w, odds[w.memory_id])]


def _find_quoted_fixes(runtime: Runtime, caller: Caller, query: SearchQuery) -> Chosen:
    """Return the fixes whose error the prompt quotes. The gate would keep only the likeliest."""
    if not mentions_error(query.text):
        return []
    hits = recall(runtime, caller, replace(query, mode=SearchMode.TEXT, sources=(EntrySource.MEMORY,)))
    with runtime.database.autocommit() as tx:
        picks = items.load_picks(tx, caller, [(hit.entry.wording_id, TriggerKind.ERROR) for hit in hits])
    quoted = [pick.wording for pick in picks if _quotes_error(query.text, pick.wording)]
    return [(wording.id, TriggerKind.ERROR) for wording in quoted[:_MOST_FIXES]]


def _quotes_error(prompt: str, wording: Wording) -> bool:
    """Return True if the prompt contains the error that a fix is for."""
    signature = wording.draft.evidence.signature
    without_location = signature.partition(": ")[2]  # a vague error is signed with its test, file or check
    return any(len(error) >= _SHORTEST_ERROR and error in prompt for error in (signature, without_location))


def _is_text_match_enough(wording: Memory | Sighting, odds: float) -> bool:
    """Return True if the gate's odds for a wording are enough to inject it without a trigger.

    Within one project, most prompts resemble some memory. So the match must be clear where the writer has
    said at which tasks it applies, and where a rule only recorded what happened.
    """
    needs_more = wording.draft.triggers.tasks or get_authority(wording) is Authority.RECORD
    return not is_topic(wording.draft) and (odds >= _CLEAR_MATCH_ODDS or not needs_more)


def _is_needless_repair(pick: Pick, request: ContextRequest) -> bool:
    """Return True for a rule's repair of a command that has just worked."""
    is_a_repair = pick.wording.draft.origin is Origin.L0
    return is_a_repair and pick.trigger is TriggerKind.COMMAND and not request.failure


def _find_fixes(runtime: Runtime, caller: Caller, project: str, failure: Failure) -> Chosen:
    """Return the memories that have the failure's signature, or that quote its error line."""
    with runtime.database.autocommit() as tx:
        ids = memories.find_ids_by_signature(
            tx, caller, scopes.list_visible(tx, caller, project), failure.signature
        )
    ids += _find_quoting_error(runtime, caller, project, failure.error_line)
    return [(id, TriggerKind.ERROR) for id in ids]


def _order_fixes(picks: list[Pick]) -> list[Pick]:
    """Return the fix that has worked best, then what was tried in vain, then further fixes."""

    def rank(pick: Pick) -> tuple[object, ...]:
        wording = pick.wording
        return _score_outcomes(wording), wording.draft.deliberate, wording.created_at

    ranked = sorted((c for c in picks if not items.is_quotation(c.wording)), key=rank, reverse=True)
    in_vain = [pick for pick in ranked if pick.wording.draft.type is MemoryType.FAILED_APPROACH]
    fixes = [pick for pick in ranked if pick not in in_vain]
    return [*fixes[:1], *in_vain[:_MOST_DEAD_ENDS], *fixes[1:_MOST_FIXES]]


def _record_firings(tx: Transaction, caller: Caller, request: ContextRequest, picks: list[Pick]) -> None:
    """Record that these memories came up in the session, for `usefulness`.

    A memory counts even if it is not injected again, but not in the session that wrote it.
    """
    fired = {
        (wording.memory_id, trigger)
        for wording, trigger in picks
        if trigger and usefulness.is_counted(trigger) and wording.draft.session_id != request.session_id
    }
    if fired and request.session_id and not caller.read_only:
        firings.record(tx, caller, request.session_id, fired)


def _redact_and_shorten(prompt: str) -> str:
    """Return the prompt redacted and, if it is long, cut to its two ends, where the request is.

    It is redacted first, since a cut could hide what marks a secret.
    """
    prompt = sanitise(prompt)
    if len(prompt) <= 2 * _PROMPT_END_CHARACTERS:
        return prompt
    return f"{prompt[:_PROMPT_END_CHARACTERS]}\n{prompt[-_PROMPT_END_CHARACTERS:]}"


def _find_quoting_error(runtime: Runtime, caller: Caller, project: str, error_line: str) -> list[UUID]:
    """Return the wordings that contain the error word for word; hand-written ones have no signature."""
    error = " ".join(error_line.split())
    if len(error) < _SHORTEST_ERROR:
        return []
    hits = recall(
        runtime, caller, SearchQuery(error, project, mode=SearchMode.TEXT, sources=(EntrySource.MEMORY,))
    )
    return [hit.entry.wording_id for hit in hits if error in " ".join(hit.entry.text.split())]


def _score_outcomes(wording: Wording) -> float:
    """Return a score that rises each time that a fix worked, and falls each time that it failed."""
    return math.log2(1 + wording.times_worked) - math.log2(1 + wording.times_failed)
