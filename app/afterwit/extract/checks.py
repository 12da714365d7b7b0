"""Compares two commands: is the later one the same check, and did it pass honestly?"""

import re

from afterwit.extract import paths
from afterwit.extract.shell import Command, Invocation
from afterwit.extract.timeline import Edit, Run

_BYPASS = re.compile(
    r"--no-verify|--no-gpg-sign|\b(?:SKIP\w*|HUSKY|LEFTHOOK\w*|PRE_COMMIT_ALLOW\w*)=|core\.hooksPath"
    r"|--force\b|--deselect|--ignore\b|--skip|--exclude|-k ['\"]?not |-D(?:skip|maven\.test\.skip)"
    r"|--exit-zero|-x test\b|--passWithNoTests|--insecure|--no-check|TLS_REJECT_UNAUTHORIZED=0|SSL_NO_VERIFY"
    r"|--collect-only|--dry-run|--help\b|--version\b|--break-system-packages|--no-strict|--cov-fail-under=0"
)
_SHORT_NO_VERIFY = re.compile(r"-[asv]*n[asv]*m?")
_SILENCER = re.compile(
    r"\bnoqa\b|(?:type|pyright|ty): ?ignore|@ts-(?:ignore|nocheck|expect-error)|eslint-disable|biome-ignore"
    r"|nolint|pylint: ?disable|#!?\[(?:allow\(|ignore)|@SuppressWarnings|@(?:Disabled|Ignore)\b"
    r"|continue-on-error|pytest\.(?:mark\.)?(?:skip|xfail)|unittest\.skip|\b(?:it|test|describe)\.skip"
    r"|\bx(?:it|describe)\(|\bt\.Skip|\|\| (?:true|exit 0)|^\s*(?:#|//)\s*(?:assert|expect)"
    r"|^\s*assert True\b",
    re.M,
)
_ASSERTION = re.compile(r"\bassert|\bexpect\(|\bt\.(?:Error|Fatal)|\brequire\.[A-Z]")
_DISABLES_HOOKS = re.compile(r"\.git/hooks|\.husky|core\.hooksPath|pre-commit uninstall")
_NOTHING_RAN = re.compile(r"no tests (?:ran|to run|found)|\b0 selected|\bRan 0 tests|\bin 0 files", re.I)
_SELECTS = frozenset({"-k", "-m", "-t", "-run", "--grep", "-g", "--testNamePattern", "--filter"})


def is_same_check(one: Command, other: Command) -> bool:
    return bool({_identity(check) for check in one.checks} & {_identity(check) for check in other.checks})


def covers(later: Run, failed: Run) -> bool:
    """Whether `later` ran at least the part of `failed` that went wrong."""
    if ran_nothing(later) or not failed.command.checks:
        return False
    return all(
        any(_includes(wide, narrow, failed) for wide in later.command.invocations)
        for narrow in failed.command.checks
    )


def ran_nothing(run: Run) -> bool:
    text = run.result.text
    return bool(_NOTHING_RAN.search(text)) and not re.search(r"^ok\b(?!.*no tests)|\d passed", text, re.M)


def bypasses(later: Command, failed: Command) -> bool:
    """Whether `later` switched off what `failed` ran into."""
    if set(_BYPASS.findall(_unquoted(later))) - set(_BYPASS.findall(_unquoted(failed))):
        return True
    commits = (check for check in later.checks if check.name == "git commit")
    return any(_SHORT_NO_VERIFY.fullmatch(argument) for check in commits for argument in check.arguments)


def silences(change: Edit | Run) -> bool:
    """Whether a change hides the error instead of removing its cause."""
    if isinstance(change, Run):
        moved = [i for i in change.command.invocations if i.program in ("rm", "mv") or "-x" in i.arguments]
        targets = [target for invocation in moved for target in invocation.targets if "cache" not in target]
        hidden = any(paths.is_test(target) or _DISABLES_HOOKS.search(target) for target in targets)
        return hidden or (
            "uninstall" in change.command.text and bool(_DISABLES_HOOKS.search(change.command.text))
        )
    if len(_SILENCER.findall(change.new)) > len(_SILENCER.findall(change.old)):
        return True
    if change.new.strip() == "exit 0" and not change.old.strip():
        return True
    return (
        paths.is_test(change.file)
        and bool(_ASSERTION.search(change.old))
        and not _ASSERTION.search(change.new)
    )


def _unquoted(command: Command) -> str:
    """Without a commit's message, which may name any flag."""
    return re.sub(r"""-\w*m\s*(?:"[^"]*"|'[^']*')""", "", " ".join(i.text for i in command.invocations))


def _identity(check: Invocation) -> str:
    """`npm test` and `pnpm test` are one check, run in two ways."""
    return re.sub(r"^(?:pnpm|yarn|bun) ", "npm ", check.name)


def _includes(wide: Invocation, narrow: Invocation, failed: Run) -> bool:
    if _identity(wide) != _identity(narrow):
        return False
    if wide.targets == narrow.targets:
        return wide.inline == narrow.inline or wide.name == "git commit"
    if not narrow.verifies:
        return False
    if not wide.targets:
        return True
    if _SELECTS & wide.flags or any("::" in target for target in wide.targets):
        return bool(failed.verdict.test) and any(t.endswith(failed.verdict.test) for t in wide.targets)
    folders = tuple(target.removesuffix("/...") for target in wide.targets)
    if narrow.targets and all(target.startswith(folders) for target in narrow.targets):
        return True
    # A narrower run counts when it holds the file in which the error was.
    blamed = [failed.verdict.file, *re.findall(r"^ ?(?:FAILED|FAIL|ERROR) +(\S+)", failed.result.text, re.M)]
    return any(folder in file for file in blamed for folder in folders)
