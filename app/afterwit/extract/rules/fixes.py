"""Verified fixes, from tool events alone: a check failed, something changed, and the same check passed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from afterwit.extract import changes, checks, flakiness, paths, programs, signatures
from afterwit.extract.causes import explanation_of
from afterwit.extract.episodes import Attempt, Change, Episode
from afterwit.extract.quoting import code
from afterwit.extract.timeline import LONGEST_MEMORY, Edit, Run, Timeline
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin

MOST_ATTEMPTS = 30
MOST_TRIED = 8
REWRITE_LINES = 25
LUCKY = 0.2
EXPLAINED = 0.12  # added to the confidence of a fix with an explanation; twice if it took several attempts

# Slips that any programmer mends at sight, which say nothing about the project.
_SLIP = re.compile(
    r"unused|not used|never used|never read|not accessed|undefined:|undefined name|is not defined|undeclared"
    r"|SyntaxError|IndentationError|syntax error|redeclared|[Cc]annot find (?:name|value)"
    r"|not enough arguments|too many arguments|assignment mismatch|no new variables|could not import"
    r"|formatted|reformat|line too long|F401|F841|F541|I001|E501|W29\d"
)
_GOES_BACK = ("git checkout", "git switch", "git restore", "git reset")


def learn_fixes(timeline: Timeline, found: list[Episode]) -> Iterator[Draft]:
    for episode in found:
        errors = _errors(episode.attempts[-MOST_ATTEMPTS:])
        if episode.passed is None:
            yield from _in_vain(timeline, errors[-1])
            continue
        for at, attempts in enumerate(errors):
            earlier = errors[at - 1][-1].changes if at else []
            later = [change for group in errors[at + 1 :] for attempt in group for change in attempt.changes]
            yield from _fix(timeline, attempts, earlier, later, episode.passed)


def _errors(attempts: list[Attempt]) -> list[list[Attempt]]:
    """The attempts at each error in turn. An error that came back had never gone."""
    outlines = [_outline(attempt) for attempt in attempts]
    last_seen = {outline: at for at, outline in enumerate(outlines)}
    groups: list[list[Attempt]] = []
    start = 0
    while start < len(attempts):
        end = last_seen[outlines[start]] + 1
        groups.append(attempts[start:end])
        start = end
    return groups


def _outline(attempt: Attempt) -> str:
    verdict = attempt.failure.verdict
    return verdict.test if verdict.comparison and verdict.test else signatures.outline(verdict.signature)


def _fix(
    timeline: Timeline, attempts: list[Attempt], earlier: list[Change], later: list[Change], passed: Run
) -> Iterator[Draft]:
    """`earlier` are the changes that brought this error to light; `later` came after it had gone."""
    failure, last = attempts[0].failure, attempts[-1].changes
    tried = [change for attempt in attempts[:-1] for change in attempt.changes][-MOST_TRIED:]
    output = failure.result.text
    # With no last change it failed again after the one before, so that is not what made it pass.
    if not last or checks.silences([*tried, *last], output) or checks.suppresses(later, output):
        return
    standing = changes.net([*tried, *last, *later[:MOST_TRIED]])
    made = [change for change in standing if change not in tried and change not in later]
    made = [change for change in made if not checks.is_suppression(change)]
    if not made or _is_plain_git(failure, made):
        return
    made.sort(key=lambda change: (_overwritten(change, made), -_bearing(change, failure), -change.position))
    content = f"{_failing(failure)}. Fix: {changes.describe(made)}."
    cause = explanation_of(timeline, attempts[-1].failure, last[-1])
    additions = [_in_passing(tried, standing), f" Cause: {cause}" if cause else ""]
    for addition in additions:
        content += addition if len(content + addition) <= LONGEST_MEMORY else ""
    confidence = _confidence(timeline, failure, made, earlier) + EXPLAINED * bool(cause) * (1 + bool(tried))
    if flakiness.passed_by_luck(timeline, attempts, made, passed):
        confidence = min(confidence, LUCKY)
    yield timeline.draft(
        MemoryType.ERROR_FIX,
        content,
        source=("fix", failure.result.key, failure.verdict.signature),
        said_at=passed.result.at,
        origin=Origin.L0,
        confidence=confidence,
        importance=4 if tried else 3,
        evidence=Evidence(changes.files(made), failure.command.checked, failure.verdict.signature, True),
    )


def _is_plain_git(failure: Run, made: list[Change]) -> bool:
    """A pull after a rejected push says nothing of the project, and going back to other code mends none."""
    runs = [change for change in made if isinstance(change, Run)]
    done = [invocation for run in runs for invocation in run.command.invocations if invocation.changes]
    if len(runs) < len(made) or any(invocation.program != "git" for invocation in done):
        return False
    return failure.command.checks[-1].program == "git" or all(i.name in _GOES_BACK for i in done)


def _overwritten(change: Change, made: list[Change]) -> bool:
    """Whether a later edit took out a line that this one put in."""
    if not isinstance(change, Edit):
        return False
    later = [edit for edit in made if isinstance(edit, Edit) and edit.position > change.position]
    lines = [line for line in map(str.strip, change.new.split("\n")) if len(line) > 10]
    return any(line in edit.old and line not in edit.new for edit in later for line in lines)


def _in_passing(tried: list[Change], standing: list[Change]) -> str:
    """What was tried first. An edit that still stands may be a part of the fix."""
    useless = [change for change in tried if change not in standing or isinstance(change, Run)]
    vain = useless or tried
    lead = "Did not help" if useless else "Not enough alone"
    return f" {lead}: {changes.describe(changes.net(vain) or vain[:1], 50)}." if vain else ""


def _in_vain(timeline: Timeline, attempts: list[Attempt]) -> Iterator[Draft]:
    """Changes after which the error was still there, while nothing has fixed it."""
    tried = [change for attempt in attempts[:-1] for change in attempt.changes][-MOST_TRIED:]
    if not tried:
        return
    failure = attempts[0].failure
    yield timeline.draft(
        MemoryType.FAILED_APPROACH,
        f"Tried in vain against {code(failure.verdict.error_line, 160)} from {code(failure.command.checked)}:"
        f" {changes.describe(changes.net(tried) or tried[:1])}.",
        source=("vain", failure.result.key, failure.verdict.signature),
        said_at=attempts[-1].failure.result.at,
        origin=Origin.L0,
        confidence=_confidence(timeline, failure, tried, []) - 0.25,
        importance=2,
        evidence=Evidence(changes.files(tried), failure.command.checked, failure.verdict.signature),
    )


def _failing(failure: Run) -> str:
    return f"{code(failure.command.checked, 80)} failed with {code(failure.verdict.error_line, 180)}"


def _bearing(change: Change, failure: Run) -> int:
    """How much a change has to do with the error, so that the telling one is quoted first."""
    if isinstance(change, Run):
        text, named = change.command.text, False
    else:
        text, named = (
            " ".join(changes.difference(change)),
            paths.base_name(change.file) in failure.result.text,
        )
    words = set(re.findall(r"\w{4,}", failure.verdict.error_line))
    imports = bool(re.match(r"(?:from \S+ )?import |use |#include", text))
    return named - imports + 2 * min(2, len(words & set(re.findall(r"\w{4,}", text))))


def _confidence(timeline: Timeline, failure: Run, made: list[Change], earlier: list[Change]) -> float:
    """High for one change against an error that was there before; low for the slips of work in progress."""
    edits = [change for change in made if isinstance(change, Edit)]
    touched = timeline.edited_before(failure.position)
    confidence = 0.9 - 0.05 * min(len(made) - 1, 6)
    if edits and all(edit.scratch for edit in edits):
        return confidence - 0.5
    if not touched:
        return confidence
    if all(isinstance(change, Run) and programs.formats(change.command.shown) for change in made):
        return confidence - 0.5  # its own edits, not yet formatted
    verdict = failure.verdict
    own_doing = any(edit.file in touched for edit in edits)
    only_tests = bool(edits) and all(paths.is_test(edit.file) for edit in edits)
    if own_doing and _SLIP.search(verdict.error_line):
        confidence -= 0.5
    if len(changes.net([*earlier, *made])) < len(earlier) + len(made):
        confidence -= 0.3  # it mends the last attempt
    if verdict.comparison and only_tests:
        confidence -= 0.7  # an expectation brought up to date
    elif verdict.comparison and any(map(paths.is_test, touched)):
        confidence -= 0.3  # a new test, red until its code is written
    return confidence - 0.15 * own_doing - 0.3 * (own_doing and max(map(changes.size, edits)) > REWRITE_LINES)
