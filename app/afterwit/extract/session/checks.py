"""Decides whether a later command repeats a check, and whether that check was dodged."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from afterwit.extract import paths
from afterwit.extract.output import diagnostics
from afterwit.extract.session.timeline import Edit, Run, Timeline
from afterwit.extract.shell.parser import Command, Invocation

_BYPASS = re.compile(
    r"--no-veri|--no-gpg-sign|\b(?:SKIP|HUSKY|LEFTHOOK|OVERCOMMIT|PRE_COMMIT_ALLOW)\w*=|core\.hooksPath"
    r"|--force\b(?!-)|--deselect|--ignore\b|--skip(?!Lib)|--exclude|-k ['\"]?not |-D(?:skip"
    r"|maven\.test\.skip)|--exit-zero|-x test\b|--passWithNoTests|--insecure|--no-check"
    r"|TLS_REJECT_UNAUTHORIZED=0|SSL_NO_VERIFY|--collect-only|--dry-run|--help\b|--version\b"
    r"|--break-system-packages|--no-strict|--cov-fail-under=0"
)
_SHORT_NO_VERIFY = re.compile(r"-[asv]*n[asv]*m?")
_SILENCER = re.compile(
    r"\bnoqa\b|(?:type|pyright|ty): ?ignore|@ts-(?:ignore|nocheck|expect-error)|eslint-disable|biome-ignore"
    r"|nolint|pylint: ?disable|#!?\[(?:allow\(|ignore)|@SuppressWarnings|@(?:Disabled|Ignore)\b"
    r"|continue-on-error|pytest\.(?:mark\.)?(?:skip|xfail)|unittest\.skip|\b(?:it|test|describe)\.skip"
    r"|\bx(?:it|describe)\(|\bt\.Skip|\|\| (?:true|exit 0)|^\s*(?:#|//)\s*(?:assert|expect)"
    r"|^\s*assert True\b|\b(?:it|test|describe)\.(?:only|todo)\(|rubocop:disable"
    r"|phpstan-ignore|#pragma warning disable"
    r"|markTestSkipped|@tag :skip|\(Skip ?=|^\s*(?:skip|pending)\b(?! ?[=:.])|skipTest\(|shellcheck disable",
    re.M,
)
_NAMES_A_RULE = re.compile(r"(?:nolint:|noqa: ?|eslint-disable\S* |type: ?ignore\[)([\w/@-]+)(?=\]|\s|$)")
_ASSERTION = re.compile(r"\bassert|\bexpect\(|\bt\.(?:Error|Fatal)|\brequire\.[A-Z]")
_HOOK_FILE = re.compile(r"\.git/hooks|\.husky|\.pre-commit-config")
_UNINSTALLS_HOOKS = re.compile(r"core\.hooksPath|(?:pre-commit|husky|lefthook) uninstall")
_NOTHING_RAN = re.compile(
    r"no tests (?:ran|to run|found)|\b0 selected|\bRan 0 tests|\bin 0 files|running 0 tests", re.I
)
_NOT_THERE = re.compile(
    r"no such file|file or directory not found|did not match any|path not in the work|not a git repo", re.I
)
# An option with one of these in its name picks some of the tests or packages.
_SELECTS = re.compile(
    r"-[kmtgep]|--?(?:lf|short)|-run|--?[\w.-]*?(?:test(?!s$|-threads)|filter|grep|only|name"
    r"|pattern|match|example|group"
    r"|suite|shard|project|package|scope|changed|related|failed|lib$|bin$|doc$)[\w.-]*|--tests|--tags?",
    re.I,
)
# With or without one of these, the same tests run.
_RUNS_THE_SAME = re.compile(
    r"--run|--?(?:cov\S*|watch\S*|no-watch|ci|runInBand|no-?cache|cache-clear"
    r"|no-daemon|offline|stacktrace|info"
    r"|(?:no-)?fail-?fast|bail|timeout|test-threads|(?:max)?workers|parallel|no-?emit"
    r"|log\S*|locked|B)(?:=\d*\w*)?",
    re.I,
)
_TAKES_NO_VALUE = re.compile(r"--?(?:lib|doc|short|lf|last-failed)")
_RUNS_MORE = re.compile(r"--?(?:all\S*|workspaces?|r|recursive|race|strict)")


def is_same_check(one: Command, other: Command) -> bool:
    """Return True if two commands run the same check, on whatever targets."""
    return bool(
        {_normalise_name(check) for check in one.checks} & {_normalise_name(check) for check in other.checks}
    )


def is_same_folder(timeline: Timeline, one: Run, other: Run) -> bool:
    """Return True unless two runs' checks are known to have run in different folders."""
    folders = {timeline.find_folder(run, run.command.checks[-1]) for run in (one, other)}
    if None in folders:
        named = [run.command.folder for run in (one, other)]
        return not all(named) or _is_same_path(*named)
    return len(folders) == 1 or one.command.checks[-1].program == "git"


def covers(later: Command, failed: Command) -> bool:
    """Return True if `later` runs at least the tests that `failed` ran, and as strictly."""
    return bool(failed.checks) and all(
        any(_includes(wide, narrow) for wide in later.invocations) for narrow in failed.checks
    )


def clears(later: Run, failed: Run) -> bool:
    """Return True if a pass that does not cover a failure still shows that it is over."""
    verdict, narrow, wide = failed.verdict, failed.command.checks[-1], later.command.checks[-1]
    if not narrow.verifies or diagnostics.is_usage_error(verdict.error_line):
        return True
    if selects_tests(wide) and verdict.test and _names_test(wide, verdict.test):
        return True
    reached_the_code = verdict.test or verdict.file or verdict.comparison
    is_elsewhere = later.command.folder != failed.command.folder and later.command.changes_folder
    if _has_targets_of(wide, narrow) and _list_selectors(wide) <= _list_selectors(narrow):
        return not (is_elsewhere and reached_the_code)
    blamed = {verdict.file, *re.findall(r"^ ?(?:FAILED|FAIL|ERROR)[ \t]+(\S+)", failed.result.text, re.M)} - {
        ""
    }
    return (
        bool(blamed)
        and not selects_tests(wide)
        and all(any(_contains(each, file) for each in wide.targets) for file in blamed)
    )


def _names_test(check: Invocation, test: str) -> bool:
    """Return True if a check's arguments select a test by its name or by the start of it."""
    names = (re.split("::|=", part)[-1] for word in check.arguments for part in word.split("|"))
    return any(name == test or (len(name) > len("test_") and test.startswith(name)) for name in names)


def find_nothing_ran_line(run: Run) -> str:
    """Return the output line that says that a check found no tests or files, or ""."""
    return _find_nothing_ran_line(run.result.text)


@lru_cache(maxsize=2048)
def _find_nothing_ran_line(text: str) -> str:
    if not _NOTHING_RAN.search(text) or re.search(r"^ok\b(?!.*no tests)|[1-9]\d* passed", text, re.M):
        return ""
    return next(line.strip("=✔ ") for line in text.split("\n") if _NOTHING_RAN.search(line))


def is_misrun(run: Run) -> bool:
    """Return True if a run failed because of the shell's folder or a mistyped path, and not in a test."""
    return "not a git repo" in run.result.text or bool(find_missing_paths(run) and not run.verdict.test)


def find_missing_paths(run: Run) -> frozenset[str]:
    """Return the arguments of a run that its output says are not there."""
    lines = _list_not_there_lines(run.result.text)
    named = (target for invocation in run.command.invocations for target in invocation.targets)
    return frozenset(
        t for t in named if any(re.search(rf"(?<![\w-]){re.escape(t)}(?!/?[\w.-])", line) for line in lines)
    )


@lru_cache(maxsize=512)
def _list_not_there_lines(text: str) -> tuple[str, ...]:
    return tuple(line for line in text.split("\n") if _NOT_THERE.search(line))


def selects_tests(check: Invocation) -> bool:
    """Return True if a check runs only the tests that match a name or a mark."""
    return bool(_list_selectors(check)) or any("::" in target for target in check.targets)


def _list_selectors(check: Invocation) -> set[str]:
    """Return a check's options that pick tests, each with the word after it unless it has a value."""
    return {
        flag
        if "=" in flag or following[:1] in "-" or _TAKES_NO_VALUE.fullmatch(flag)
        else f"{flag} {following}"
        for flag, following in pairwise((*check.arguments, ""))
        if _SELECTS.fullmatch(flag.partition("=")[0]) and not _RUNS_THE_SAME.fullmatch(flag)
    }


def has_bypass(command: Command) -> bool:
    """Return True if a command has an option that skips checks, such as `--no-verify`."""
    return bool(_BYPASS.search(command.without_messages))


def bypasses(later: Command, failed: Command) -> bool:
    """Return True if `later` adds an option that skips what `failed` ran into."""
    if set(_BYPASS.findall(later.without_messages)) - set(_BYPASS.findall(failed.without_messages)):
        return True
    commits = (check for check in later.checks if check.name == "git commit")
    return any(_SHORT_NO_VERIFY.fullmatch(argument) for check in commits for argument in check.arguments)


def silences(changes: Sequence[Edit | Run], output: str) -> bool:
    """Return True if the changes hide the error in `output` instead of removing its cause."""
    gutted = any(_disables_a_check(c) if isinstance(c, Edit) else _removes_a_check(c) for c in changes)
    return gutted or suppresses(changes, output)


def suppresses(changes: Sequence[Edit | Run], output: str) -> bool:
    """Return True if the edits add a skip or an ignore comment, other than for a rule that did not fire."""

    def count(text: str) -> int:
        return len(_SILENCER.findall(_NAMES_A_RULE.sub(lambda m: m[0] if m[1] in output else "", text)))

    return sum(count(edit.new) - count(edit.old) for edit in changes if isinstance(edit, Edit)) > 0


def is_suppression(change: Edit | Run) -> bool:
    """Return True for an edit that only adds one line with a skip or an ignore comment."""
    if not isinstance(change, Edit) or change.old.strip() or "\n" in change.new:
        return False
    return bool(_SILENCER.search(change.new))


def _disables_a_check(edit: Edit) -> bool:
    """Return True if an edit empties a git hook, makes a script exit 0 or removes a test's assertions."""
    if _HOOK_FILE.search(edit.file) and len(edit.new) < len(edit.old) // 3:
        return True
    if edit.new.strip() == "exit 0":
        return edit.old.strip() in ("", "exit 1")
    return paths.is_test(edit.file) and bool(_ASSERTION.search(edit.old)) and not _ASSERTION.search(edit.new)


def _removes_a_check(run: Run) -> bool:
    """Return True if a command removes or disables a test file or a git hook."""
    moved = [i for i in run.command.invocations if i.program in ("rm", "mv") or "-x" in i.arguments]
    targets = [target for invocation in moved for target in invocation.targets if "cache" not in target]
    removed = any(paths.is_test(target) or _HOOK_FILE.search(target) for target in targets)
    return removed or bool(_UNINSTALLS_HOOKS.search(run.command.text))


def _is_same_path(one: str, other: str) -> bool:
    """Return True if two paths are equal, or one is a relative form of the other."""
    return one == other or one.endswith(f"/{other}") or other.endswith(f"/{one}")


def _normalise_name(check: Invocation) -> str:
    """Return a check's name, which is the same for `npm test` and `pnpm test`."""
    return re.sub(r"^(?:pnpm|yarn|bun) ", "npm ", check.name)


def _includes(wide: Invocation, narrow: Invocation) -> bool:
    """Return True if `wide` runs all that `narrow` ran. An option that is not known may leave some out."""
    if _normalise_name(wide) != _normalise_name(narrow):
        return False
    if wide.name == "git commit":
        return True
    if not narrow.verifies:
        same_targets = len(wide.targets) == len(narrow.targets) and _has_targets_of(wide, narrow)
        return same_targets and wide.inline == narrow.inline
    added = {flag for flag in wide.flags - narrow.flags if not _RUNS_MORE.fullmatch(flag)}
    dropped = {flag for flag in narrow.flags - wide.flags if not _SELECTS.fullmatch(flag.partition("=")[0])}
    is_as_strict = all(map(_RUNS_THE_SAME.fullmatch, added | dropped))
    return is_as_strict and _list_selectors(wide) <= _list_selectors(narrow) and _has_targets_of(wide, narrow)


def _has_targets_of(wide: Invocation, narrow: Invocation) -> bool:
    """Return True if the files and folders that `wide` names contain those that `narrow` names."""
    outer, inner = _list_scope(wide), _list_scope(narrow)
    if wide.program == "go":  # a package contains no other, unless it ends in `...`
        return all(p in outer or any(o.endswith("...") and _contains(o, p) for o in outer) for p in inner)
    return not outer or (bool(inner) and all(any(_contains(o, path) for o in outer) for path in inner))


def _list_scope(check: Invocation) -> frozenset[str]:
    """Return the paths and names that a check is limited to, without the values of its selectors."""
    scope = check.targets - {selector.partition(" ")[2] for selector in _list_selectors(check)}
    if check.program == "go":
        return scope | {"..."} if "./..." in check.arguments else scope or frozenset(".")
    return scope


def _contains(target: str, path: str) -> bool:
    """Return True if a target is a path, a folder above it, or the file of a test."""
    folder = target.removesuffix("...").rstrip("/")
    return not folder or _is_same_path(folder, path) or any(f"/{folder}{end}" in f"/{path}" for end in "/:")
