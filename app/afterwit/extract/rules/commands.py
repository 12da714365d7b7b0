"""How things are run here: checks that pass, a command's working form, and one that does nothing."""

import re
from collections.abc import Iterator

from afterwit.extract import checks, flakiness, paths, programs
from afterwit.extract.causes import explanation_of
from afterwit.extract.episodes import Episode
from afterwit.extract.quoting import code
from afterwit.extract.shell import Invocation
from afterwit.extract.timeline import Run, Timeline
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin

RUNS_TO_LOOK_AHEAD = 6
LONGEST_CHECK = 90

_PURPOSES = {
    "the tests": r"test|spec\b|jest|mocha|tox|nox",
    "the linter": r"lint|ruff|flake8|clippy|vet\b|rubocop|biome",
    "the type checker": r"tsc|mypy|pyright|type-?check|^ty\b",
    "the build": r"build|compile|^make$",
    "the CI workflow locally": r"\bci\b|^act$",
    "the checks": r"check|verify",
}
_NOT_INSTALLED = re.compile(r"(?:command )?not found$|command not found|is not recognized|No module named")
_RUNS_AGAIN = re.compile(r"--(?:lf|ff|last-failed|failed\S*|only-?failures|re(?:run|tr[iy])\S*)", re.I)


def learn_commands(timeline: Timeline, episodes: list[Episode]) -> Iterator[Draft]:
    runs = [run for run in timeline.runs if run.command.checks]
    for at, run in enumerate(runs):
        later = [r for r in runs[at + 1 : at + 1 + RUNS_TO_LOOK_AHEAD] if r.call.agent == run.call.agent]
        if checks.ran_nothing(run):
            yield from _idle(timeline, run, later)
        elif run.failed:
            yield from _reworded(timeline, run, later)
            yield from _moved(timeline, run, later)
    yield from _working(timeline, runs, episodes)


def _reworded(timeline: Timeline, failed: Run, later: list[Run]) -> Iterator[Draft]:
    """The same job passed with nothing changed but the command."""
    error = failed.verdict.error_line
    if checks.is_misrun(failed) or failed.verdict.comparison or failed.command.checks[-1].program == "git":
        return
    for run in later:
        if timeline.changed_between(failed, run) or (
            run.failed and run.verdict.signature == failed.verdict.signature
        ):
            return
        if not run.passed or not _is_variant(run, failed) or checks.bypasses(run.command, failed.command):
            continue
        if (
            run.command.shown == failed.command.shown
            or len(run.command.shown) > 200
            or _was_luck(run, failed)
        ):
            return
        shorter = len(run.command.shown) < len(failed.command.shown) and not _NOT_INSTALLED.search(error)
        cause = explanation_of(timeline, failed, run)
        yield timeline.draft(
            MemoryType.ERROR_FIX,
            f"{code(failed.command.shown)} failed with {code(error, 160)}."
            f" Fix: run {code(run.command.shown, 200)}." + (f" Cause: {cause}" if cause else ""),
            source=("reworded", failed.result.key, failed.verdict.signature),
            said_at=run.result.at,
            origin=Origin.L0,
            confidence=0.55 if shorter else 0.8,
            evidence=Evidence((), run.command.shown, failed.verdict.signature, verified=True),
        )
        return


def _moved(timeline: Timeline, failed: Run, later: list[Run]) -> Iterator[Draft]:
    """It failed at the checkout's root and passed in a folder. The other way round, the shell had strayed."""
    at_the_root = not (failed.command.folder or timeline.relative(f"{failed.call.cwd}/"))
    run = next((run for run in later if run.command.checked == failed.command.checked), None)
    if not (at_the_root and run and run.passed) or timeline.changed_between(failed, run):
        return
    folder = timeline.file_name(f"{run.command.folder or run.call.cwd}/").strip('"')
    if paths.is_inside(folder) and not checks.is_misrun(failed):
        yield timeline.draft(
            MemoryType.ERROR_FIX,
            f"{code(failed.command.checked)} failed at the repository's root with"
            f" {code(failed.verdict.error_line, 160)}. Fix: run it in {folder}.",
            source=("moved", failed.result.key, failed.verdict.signature),
            said_at=run.result.at,
            origin=Origin.L0,
            confidence=0.7,
            evidence=Evidence((), run.command.checked, failed.verdict.signature, verified=True),
        )


def _is_variant(run: Run, failed: Run) -> bool:
    was, now = failed.command.checks[-1], run.command.checks[-1]
    if was.program != now.program:  # another tool for the same job: `pnpm install` for `npm install`
        return bool(was.arguments) and was.arguments == now.arguments
    if was.name != now.name or was.inline != now.inline or not was.targets <= now.targets:
        return False
    if was.targets != now.targets and (was.flags == now.flags or checks.selects(now)):
        return False  # a narrower run
    return (was.launcher, was.flags, _setup(failed)) != (now.launcher, now.flags, _setup(run)) or (
        was.text.split()[0] != now.text.split()[0]
    )


def _was_luck(run: Run, failed: Run) -> bool:
    """A flaky check passes at the next try, however that is spelled."""
    was, now = failed.command.checks[-1], run.command.checks[-1]
    if any(map(_RUNS_AGAIN.fullmatch, now.flags - was.flags)):
        return True
    settings = [[word for word in check.launcher if "=" in word] for check in (was, now)]
    is_alike = (was.flags, settings[0], _setup(failed)) == (now.flags, settings[1], _setup(run))
    return is_alike and was.verifies and flakiness.is_of_chance(failed)


def _setup(run: Run) -> list[str]:
    return [i.text for i in run.command.invocations if i.sets_environment]


def _idle(timeline: Timeline, idle: Run, later: list[Run]) -> Iterator[Draft]:
    """A check that looked at nothing, although its arguments were sound."""
    if checks.is_misrun(idle) or "--collect-only" in idle.call.text:
        return
    worked = next((r for r in later if r.passed and _does_the_job(r, idle)), None)
    if worked is None or timeline.edited_between(idle, worked):
        return
    by_name = bool({"-k", "-t", "-run", "-g", "--grep"} & idle.command.checks[-1].flags)
    yield timeline.draft(
        MemoryType.FAILED_APPROACH,
        f"{code(idle.command.checks[-1].text, 170)} checks nothing: {code(checks.ran_nothing(idle))}."
        f" What worked: {code(worked.command.checked, 170)}.",
        source=("idle", idle.result.key),
        said_at=worked.result.at,
        origin=Origin.L0,
        confidence=0.35 if by_name else 0.6,
        evidence=Evidence((), idle.command.checked, idle.verdict.signature, verified=True),
    )


def _does_the_job(run: Run, idle: Run) -> bool:
    honest = not checks.ran_nothing(run) and not checks.bypasses(run.command, idle.command)
    tried = [check for check in run.command.checks if check.name == idle.command.checks[-1].name]
    return honest and any(check.targets or not check.flags for check in tried)


def _working(timeline: Timeline, runs: list[Run], episodes: list[Episode]) -> Iterator[Draft]:
    """One memory for the project's checks. A lone one that also failed has its fix, or is flaky."""
    best: dict[str, tuple[Invocation, Run]] = {}
    passing = [run for run in runs if run.passed and not checks.ran_nothing(run) and run.verifies]
    for run in passing:
        for check in run.command.checks:
            purpose = next((name for name, cue in _PURPOSES.items() if re.search(cue, check.name)), None)
            wider = purpose not in best or len(check.targets) <= len(best[purpose][0].targets)
            if purpose and wider and _is_general(timeline, check, run):
                best[purpose] = (check, run)
    troubled = {check.name for episode in episodes for check in episode.last.command.checks}
    if not best or (len(best) == 1 and all(check.name in troubled for check, _ in best.values())):
        return
    yield timeline.draft(
        MemoryType.CODEBASE_PATTERN,
        " ".join(
            f"Run {purpose} with {_in_full(timeline, *best[purpose])}."
            for purpose in _PURPOSES
            if purpose in best
        ),
        source=("checks", *sorted(check.name for check, _ in best.values())),
        said_at=max(run.result.at for _, run in best.values()),
        origin=Origin.L0,
        confidence=0.6,
        importance=2,
        evidence=Evidence(command=next(iter(best.values()))[0].text, verified=True),
    )


def _in_full(timeline: Timeline, check: Invocation, run: Run) -> str:
    finds_its_root = check.program in programs.TASK_RUNNERS
    folder = (
        timeline.relative(f"{run.command.folder or ('.' if finds_its_root else run.call.cwd)}/")
        .replace("\\", "/")
        .rstrip("/")
    )
    where = f" in {folder}/" if paths.is_inside(folder) and folder != "." else ""
    return code(" && ".join([*_setup(run), check.text]), 2 * LONGEST_CHECK) + where


def _is_general(timeline: Timeline, check: Invocation, run: Run) -> bool:
    """Not about one file or one test, which would be of no use to another task."""
    text = timeline.relative(check.text)
    one_file = any(re.search(r"\w\.\w{1,4}(?:::|$)", target) for target in check.targets)
    throwaway = (
        paths.looks_like_scratch(check.program)
        or "/tmp/" in text
        or re.match(r"test[_-].*\.\w+$", check.program)
    )
    asks_only = {"-l", "--list", "--markers", "--fixtures", "-h", "--init"} & check.flags
    unfit = one_file or throwaway or asks_only or checks.selects(check) or checks.has_bypass(run.command)
    return check.verifies and len(text) <= LONGEST_CHECK and not unfit
