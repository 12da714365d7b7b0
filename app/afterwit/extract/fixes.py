"""Verified fixes, from tool events alone: a check failed, something changed, and the same check passed."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby

from afterwit.extract import changes, checks, paths, signatures
from afterwit.extract.episodes import Attempt, Change, Episode
from afterwit.extract.quoting import code
from afterwit.extract.timeline import Edit, Run, Timeline
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin

MOST_ERRORS = 6

# Slips that any programmer mends at sight, which say nothing about the project.
_SLIP = re.compile(
    r"unused|not used|never used|never read|not accessed|undefined:|undefined name|is not defined|undeclared"
    r"|SyntaxError|IndentationError|syntax error|redeclared|[Cc]annot find (?:name|value)"
    r"|not enough arguments|too many arguments|assignment mismatch|formatted|reformat|line too long|F401|F841"
    r"|F541|I001|E501|W29\d"
)


def learn_fixes(timeline: Timeline, found: list[Episode]) -> Iterator[Draft]:
    for episode in found:
        errors = [list(group) for _, group in groupby(episode.attempts, key=_outline)]
        if episode.passed is None:
            yield from _in_vain(timeline, errors[-1])
            continue
        if not any(attempt.changes for attempt in episode.attempts):
            continue
        errors = errors[-MOST_ERRORS:]
        for at, attempts in enumerate(errors):
            later = [change for group in errors[at + 1 :] for attempt in group for change in attempt.changes]
            yield from _fix(timeline, attempts, later, episode.passed, first=at == 0)


def _outline(attempt: Attempt) -> str:
    verdict = attempt.failure.verdict
    return verdict.test if verdict.comparison and verdict.test else signatures.outline(verdict.signature)


def _fix(
    timeline: Timeline, attempts: list[Attempt], later: list[Change], passed: Run, first: bool
) -> Iterator[Draft]:
    failure, last = attempts[0].failure, attempts[-1].changes
    if not last:  # it failed again after the last change, so that change is not what made it pass
        return
    tried = [change for attempt in attempts[:-1] for change in attempt.changes][-8:]
    everything = changes.net([*tried, *last, *later])
    if any(map(checks.silences, everything)):
        return
    useless = [c for c in tried if c not in everything or not isinstance(c, Edit)]
    rewritten = any(change not in changes.net([*last, *later]) for change in changes.net(last))
    made = [c for c in everything if c not in tried and (rewritten or c not in later)] or changes.net(last)
    if not made:
        return
    made.sort(key=lambda change: -_bearing(change, failure))
    content = f"{_failing(failure)}. Fix: {changes.describe(made)}."
    if vain := changes.net(useless or tried) or tried[:1]:
        content += f" {'Did not help' if useless else 'Not enough alone'}: {changes.describe(vain, 60)}."
    yield timeline.draft(
        MemoryType.ERROR_FIX,
        content,
        source=("fix", failure.result.key, failure.verdict.signature),
        said_at=passed.result.at,
        origin=Origin.L0,
        confidence=_confidence(timeline, failure, made, first),
        importance=4 if tried else 3,
        evidence=Evidence(changes.files(made), failure.command.checked, failure.verdict.signature, True),
    )


def _in_vain(timeline: Timeline, attempts: list[Attempt]) -> Iterator[Draft]:
    """Changes after which the error was still there, while nothing has fixed it."""
    tried = [change for attempt in attempts[:-1] for change in attempt.changes][-8:]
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
        confidence=_confidence(timeline, failure, tried, first=True) - 0.25,
        importance=2,
        evidence=Evidence(changes.files(tried), failure.command.checked, failure.verdict.signature),
    )


def _failing(failure: Run) -> str:
    check = "git commit" if failure.command.checks[-1].name == "git commit" else failure.command.checked
    return f"{code(check, 80)} failed with {code(failure.verdict.error_line, 180)}"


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
    return named + 2 * min(2, len(words & set(re.findall(r"\w{4,}", text))))


def _confidence(timeline: Timeline, failure: Run, made: list[Change], first: bool) -> float:
    """High for one change against an error that was there before; low for work in progress."""
    edits = [change for change in made if isinstance(change, Edit)]
    touched = timeline.edited_before(failure.position)
    own_doing = bool(touched) and (not edits or any(e.file in touched for e in edits))
    confidence = 0.9 - 0.05 * min(len(made) - 1, 10)
    if touched and _SLIP.search(failure.verdict.error_line) and (own_doing or not first):
        confidence -= 0.5
    only_tests = bool(edits) and all(paths.is_test(edit.file) for edit in edits)
    if touched and only_tests and (failure.verdict.comparison or "_test.go" in failure.verdict.file):
        confidence -= 0.5  # an expectation brought up to date
    if all(paths.is_scratch(edit.file) for edit in edits) and edits:
        confidence -= 0.5
    return confidence
