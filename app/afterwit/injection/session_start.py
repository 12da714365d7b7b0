"""Chooses what is injected at the start of a session or a subagent, when there is no prompt to match.

In order:
1. The last handoff, and the project's other active sessions (`other_sessions`). A subagent gets neither.
2. Pinned memories.
3. Memories that are marked `always`.
4. A few that have come up most in recent sessions (`usefulness`), or that are new and likely to.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from uuid import UUID

from afterwit.domain.identity import Caller
from afterwit.domain.injection import InjectionOccasion, ItemGroup
from afterwit.domain.memory import PERSONAL_TYPES, Memory, MemoryType, Origin, Retention, Sighting
from afterwit.domain.triggers import TriggerKind
from afterwit.injection import items, other_sessions, usefulness
from afterwit.injection.items import Pick
from afterwit.injection.request import ContextRequest
from afterwit.injection.triggers.index import ProjectTriggers
from afterwit.memories.authority import Authority, get_authority
from afterwit.runtime.runtime import Runtime
from afterwit.store import scopes
from afterwit.store.injection import firings, start_candidates

_MOST_BY_USE = 8  # items besides those that are pinned or marked `always`
_LEAST_SCORE = 1  # below it, a memory waits for its file or its task
_CANDIDATES = 40  # of each sort
_BATCH = 10
_OPEN_THREAD_LIFETIME = timedelta(days=30)


def choose_for_start(runtime: Runtime, caller: Caller, request: ContextRequest) -> list[ItemGroup]:
    """Return all that a starting session or subagent could be given, best first."""
    if model := runtime.models.current():
        model.embedder.wake()  # so that it is ready by the first prompt
    memories = _choose_memories(runtime, caller, request)
    if request.occasion is InjectionOccasion.SUBAGENT:
        return memories
    texts = [item.text for group in memories for item in group]
    about_sessions: list[ItemGroup] = [
        (item,) for item in other_sessions.build_items(runtime, caller, request, texts)
    ]
    return about_sessions + memories


def _choose_memories(runtime: Runtime, caller: Caller, request: ContextRequest) -> list[ItemGroup]:
    """Return the pinned memories, then those marked `always`, then the most useful."""
    project = request.workspace.project
    triggers = ProjectTriggers(runtime, caller, project)
    triggers.prepare_tasks()
    always = sorted(triggers.list_always(), key=lambda wording: wording.created_at, reverse=True)
    with runtime.database.autocommit() as tx:
        visible = scopes.list_visible(tx, caller, project)
        scores = usefulness.score_memories(tx, caller, project)
        since = firings.get_window_start(tx, caller, project, usefulness.RECENT_SESSIONS)
        used = sorted(scores, key=scores.__getitem__, reverse=True)[:_CANDIDATES]
        pinned = start_candidates.list_pinned(tx, caller, visible, _CANDIDATES)
        new = start_candidates.list_stored_since(tx, caller, visible, since, _CANDIDATES)
        chosen = [
            *((id, TriggerKind.PIN) for id in pinned),
            *((wording.id, TriggerKind.ALWAYS) for wording in always[:_CANDIDATES]),
            *((id, TriggerKind.USE) for id in used),
            *((id, TriggerKind.NEW) for id in new),
        ]

        def score(pick: Pick) -> float:
            return scores.get(pick.wording.memory_id, 0) + _estimate_usefulness(pick.wording)

        picks = [pick for pick in items.load_picks(tx, caller, chosen) if pick.wording.scope_id in visible]
        picks = [pick for pick in picks if _is_worth_a_start(pick, score(pick))]
        picks.sort(key=lambda pick: _rank(pick, score(pick)), reverse=True)
        # Checking a memory takes time, and the first batch is usually enough.
        batches = (picks[at : at + _BATCH] for at in range(0, _CANDIDATES, _BATCH))
        groups = (group for batch in batches for group in items.build_groups(tx, caller, request, batch))
        return list(_limit_by_use(groups))


def _rank(pick: Pick, score: float) -> tuple[object, ...]:
    """Return a memory's sort key for a start; the highest comes first."""
    wording, draft = pick.wording, pick.wording.draft
    return (
        pick.trigger is TriggerKind.PIN,
        pick.trigger is TriggerKind.ALWAYS,
        pick.trigger is not TriggerKind.ALWAYS or get_authority(wording) >= Authority.TYPED,
        not (isinstance(wording, Memory) and wording.stale),
        score,
        get_authority(wording),
        draft.importance if draft.deliberate else 0,
        wording.created_at,
    )


def _limit_by_use(groups: Iterable[ItemGroup]) -> Iterator[ItemGroup]:
    """Yield the groups until there are enough that are neither pinned nor marked `always`."""
    by_use: set[UUID | None] = set()
    for group in groups:
        if not any(item.trigger in (TriggerKind.PIN, TriggerKind.ALWAYS) for item in group):
            if len(by_use) >= _MOST_BY_USE:
                return
            by_use |= {item.wording_id for item in group}
        yield group


def _is_worth_a_start(pick: Pick, score: float) -> bool:
    """Return True if a memory should come at the start, and not wait for its trigger."""
    wording, draft = pick.wording, pick.wording.draft
    now = datetime.now(UTC)
    if draft.expires_at and draft.expires_at <= now:
        return False
    if pick.trigger in (TriggerKind.PIN, TriggerKind.ALWAYS):
        return True
    if draft.retention is Retention.SHORT or score < _LEAST_SCORE:
        return False
    if draft.type is MemoryType.OPEN_THREAD:
        return draft.deliberate and now - wording.created_at < _OPEN_THREAD_LIFETIME
    # A verified fix waits for its error. A repair names a command that is about to be typed again.
    is_a_repair = draft.triggers.commands and not draft.fix.lint_rule
    return not (draft.origin is Origin.L0 and draft.evidence.signature and not is_a_repair)


def _estimate_usefulness(wording: Memory | Sighting) -> float:
    """Return 0 to 3 points that are added to a memory's score, so that a new one can reach the start."""
    draft, triggers = wording.draft, wording.draft.triggers
    authority = get_authority(wording)
    if triggers.files and authority is Authority.LESSON:
        return 0  # its file brings it in time
    # A command or error trigger fires only after the mistake.
    comes_late = triggers.commands or triggers.errors or not (triggers.files or triggers.tasks)
    has_cost_a_failure = triggers.errors or draft.evidence.verified
    has_cost_a_correction = draft.type in PERSONAL_TYPES
    is_the_users = authority is Authority.USER
    reasons = (comes_late or is_the_users, has_cost_a_failure, has_cost_a_correction)
    return len([reason for reason in reasons if reason])
