"""Sums up a session's final state for whoever carries on."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import filterfalse

from afterwit.domain.memory import Draft, MemoryType
from afterwit.domain.session import HandoffDraft, SessionOutcome
from afterwit.extract import paths
from afterwit.extract.fixes import reversals
from afterwit.extract.prose import passages, requests
from afterwit.extract.prose.cues import Role
from afterwit.extract.prose.sections import Section
from afterwit.extract.quoting import quote_code
from afterwit.extract.safety.changes import find_command_risk
from afterwit.extract.safety.steps import find_unsafe_advice
from afterwit.extract.session import checks
from afterwit.extract.session.episodes import Episode, find_episodes
from afterwit.extract.session.exchanges import Exchange, split_exchanges
from afterwit.extract.session.timeline import RECENT_EDITS, Run, Timeline
from afterwit.extract.session.todos import (
    find_open_todos,
    find_reported_todos,
    says_what_is_left,
    was_failing_before,
)
from afterwit.text.cleaning import one_line

MOST_ITEMS = 5
MOST_FILES = 20
LONGEST_ITEM = 300  # characters
_LONGEST_REQUEST = 200
_LONGEST_ERROR = 160
_LONGEST_GO_AHEAD = 160
_FILES_IN_A_GOAL = 3
_SENTENCES_OF_A_REPORT = 3
_THEN = " Then: "


@dataclass
class Task:
    """A request, with the exchanges in which the user then only agreed or answered a question."""

    exchanges: list[Exchange]

    @property
    def request(self) -> str:
        return self.exchanges[0].request

    @property
    def has_edits(self) -> bool:
        return any(exchange.edits for exchange in self.exchanges)


def build_handoff(timeline: Timeline, drafts: Sequence[Draft], earlier_goal: str = "") -> HandoffDraft | None:
    """Return a session's handoff, or None if it changed, ran and decided nothing.

    `earlier_goal` is the session's goal, if the events that stated it are not among these.
    """
    exchanges = split_exchanges(timeline)
    tasks = _split_tasks(exchanges)
    files = tuple(dict.fromkeys(e.file for e in reversed(timeline.edits) if not e.scratch))
    ran = [run for run in timeline.runs if run.command.checks and (run.passed or run.failed)]
    todos, _ = find_open_todos(timeline)
    decisions = [
        *_list_contents(drafts, MemoryType.ARCHITECTURAL_DECISION),
        *_find_reported_decisions(exchanges),
    ]
    if not (files or ran or todos or decisions):
        return None
    found_episodes = find_episodes(timeline)
    left_failing = [episode for episode in found_episodes if episode.is_left_failing]
    failing_checks = [episode for episode in left_failing if not was_failing_before(exchanges, episode)]
    passed_checks = _find_passed_checks(ran, found_episodes)
    unfinished = [*todos, *find_reported_todos(exchanges)]
    worked = _list_contents(drafts, MemoryType.ERROR_FIX)
    is_held = any(draft.review_reason for draft in drafts)
    if not (failing_checks or is_held):
        worked += _find_last_report(timeline, exchanges)
    if passed_checks and not find_command_risk(passed_checks[-1].command):
        worked.append(f"{quote_code(passed_checks[-1].command.checked)} passed.")
    next_steps = [f"Get {quote_code(episode.last.command.checked)} to pass." for episode in failing_checks]
    next_steps += _describe_interruption(tasks[-1]) + unfinished
    return HandoffDraft(
        goal=one_line(
            timeline.make_relative(_describe_goal(timeline, tasks, files, ran, earlier_goal)),
            2 * LONGEST_ITEM,
        ),
        outcome=_judge_outcome(timeline, tasks[-1], passed_checks, failing_checks, bool(unfinished)),
        what_worked=_to_items(timeline, worked),
        what_failed=_to_items(timeline, map(_describe_failure, left_failing)),
        key_decisions=_to_items(timeline, filterfalse(find_unsafe_advice, decisions)),
        files=files[:MOST_FILES],
        next_steps=_to_items(timeline, next_steps[:MOST_ITEMS]),
    )


def carry_over(draft: HandoffDraft, earlier: HandoffDraft) -> HandoffDraft:
    """Return the handoff of a session's last events, with the files and decisions of its earlier ones."""
    files = tuple(dict.fromkeys((*draft.files, *earlier.files)))
    decisions = tuple(dict.fromkeys((*earlier.key_decisions, *draft.key_decisions)))
    return replace(draft, files=files[:MOST_FILES], key_decisions=decisions[-MOST_ITEMS:])


def _describe_goal(
    timeline: Timeline, tasks: list[Task], files: Sequence[str], ran: list[Run], earlier: str
) -> str:
    """Return the first request, followed by the latest one that led to an edit."""
    goal = earlier.partition(_THEN)[0] or timeline.goal
    if not goal:
        if files:
            return f"Change {', '.join(files[:_FILES_IN_A_GOAL])}"
        return f"Run {quote_code(ran[0].command.shown)}" if ran else "Plan work"
    first = requests.shorten(goal, LONGEST_ITEM) or goal
    latest = next((task.request for task in reversed(tasks) if _is_new_work(task)), goal)
    if requests.shorten(latest, LONGEST_ITEM).rstrip(".") == first.rstrip(".") or latest == goal:
        return earlier or first
    return f"{passages.end_sentence(first)}{_THEN}{requests.shorten(latest, _LONGEST_REQUEST)}"


def _is_new_work(task: Task) -> bool:
    """Return True if the task led to an edit, and its request is more than an objection."""
    objects = requests.complains(task.request) or requests.OBJECTS.match(task.request)
    return task.has_edits and len(task.request) >= requests.SHORTEST_REQUEST and not objects


def _find_passed_checks(ran: list[Run], found_episodes: list[Episode]) -> list[Run]:
    """Return the checks that passed without being dodged. Any script that was fixed counts as a check."""
    fixed = {
        e.passed.position: e
        for e in found_episodes
        if e.passed and e.passed.command.checks[-1].program != "git"
    }
    dodged = {episode.bypassed.position for episode in found_episodes if episode.bypassed}
    for position, episode in fixed.items():
        if any(checks.silences(a.changes, a.failure.result.text) for a in episode.attempts):
            dodged.add(position)
    passed = (run for run in ran if run.passed and (run.verifies or run.position in fixed))
    return [run for run in passed if run.position not in dodged and not checks.find_nothing_ran_line(run)]


def _judge_outcome(
    timeline: Timeline, last: Task, passed_checks: list[Run], failing_checks: list[Episode], unfinished: bool
) -> SessionOutcome:
    """Return the outcome that the checks and the user's words show. The agent's own claim does not count."""
    edited = max((edit.position for edit in timeline.edits if not paths.is_prose(edit.file)), default=-1)
    of_code = [
        edit for edit in timeline.edits[-RECENT_EDITS:] if not (edit.scratch or paths.is_prose(edit.file))
    ]
    undoing = filter(
        None, (reversals.find_reversal(timeline, edit) for edit in of_code if paths.is_inside(edit.file))
    )
    edited = max((edited, *(step.position for step in undoing)))
    if failing := [episode for episode in failing_checks if not episode.bypassed]:
        if all(episode.last.position < edited for episode in failing):
            return SessionOutcome.UNKNOWN  # changed since, and not run again
        others = [
            run
            for run in passed_checks
            if not any(checks.is_same_check(run.command, e.last.command) for e in failing)
        ]
        return SessionOutcome.PARTIAL_MINUS if others else SessionOutcome.FAILED
    if requests.complains(last.request) and not last.has_edits:
        return SessionOutcome.FAILED
    confirmed = bool(requests.CONFIRMS.search(last.request[: requests.OPENING])) and not last.has_edits
    if not (confirmed or (passed_checks and passed_checks[-1].position > edited)):
        return SessionOutcome.UNKNOWN
    return (
        SessionOutcome.PARTIAL_PLUS
        if unfinished or failing_checks or _describe_interruption(last)
        else SessionOutcome.SUCCEEDED
    )


def _find_last_report(timeline: Timeline, exchanges: list[Exchange]) -> list[str]:
    """Return the start of the agent's answer in the last exchange with an edit, as a list of one or none."""
    last = next((exchange for exchange in reversed(exchanges) if exchange.edits), None)
    if not (last and last.closing) or find_unsafe_advice(last.closing.event.text):
        return []
    edit = last.edits[-1]
    if reversals.is_rejected(timeline, edit, [edit.file]) or reversals.find_reversal(timeline, edit):
        return []
    sentences = [s for s in last.closing.sentences if s.is_statement and not says_what_is_left(s)]
    sentences = [s for s in sentences if not s.has(Role.DECISION)]
    return [passages.join(sentences[:_SENTENCES_OF_A_REPORT], LONGEST_ITEM)] if sentences else []


def _find_reported_decisions(exchanges: list[Exchange]) -> list[str]:
    """Return the choices that the agent named in its answers."""
    sentences = (
        s for exchange in exchanges if exchange.closing for s in exchange.closing.sentences if s.is_statement
    )
    return [s.text for s in sentences if s.has(Role.DECISION) or s.section is Section.DECISION]


def _describe_interruption(last: Task) -> list[str]:
    """Return a line that names the task if the user interrupted it, as a list of one or none."""
    exchange = last.exchanges[-1]
    stopped = exchange.interrupted and exchange.closing is None and exchange.request
    return [f"Interrupted during: {requests.shorten(last.request, _LONGEST_REQUEST)}"] if stopped else []


def _describe_failure(episode: Episode) -> str:
    run = episode.last
    return (
        f"{quote_code(run.command.checked)} fails with {quote_code(run.verdict.error_line, _LONGEST_ERROR)}."
    )


def _list_contents(drafts: Sequence[Draft], type: MemoryType) -> list[str]:
    return [draft.content for draft in drafts if draft.type is type and not draft.review_reason]


def _to_items(timeline: Timeline, texts: Iterable[str]) -> tuple[str, ...]:
    """Return the last few distinct texts, each on one short line."""
    distinct = dict.fromkeys(one_line(timeline.make_relative(text), LONGEST_ITEM) for text in texts)
    return tuple(distinct)[-MOST_ITEMS:]


def _split_tasks(exchanges: list[Exchange]) -> list[Task]:
    """Group exchanges into tasks, each starting at a new request."""
    tasks: list[Task] = []
    for exchange in exchanges:
        if tasks and exchange.prompt and (exchange.prompt.call_id or only_agrees(exchange.request)):
            tasks[-1].exchanges.append(exchange)
        else:
            tasks.append(Task([exchange]))
    return tasks


def only_agrees(request: str) -> bool:
    """Return True for a short prompt such as "yes, go on"."""
    is_go_ahead = len(request) < _LONGEST_GO_AHEAD and bool(requests.GO_AHEAD.match(request))
    return is_go_ahead and not requests.complains(request)
