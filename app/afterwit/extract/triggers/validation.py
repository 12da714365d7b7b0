"""Checks the triggers that a writer gave, drops those that are too broad, and derives them where none are."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any, NamedTuple

from afterwit.domain.triggers import TRIGGER_LIST_KEYS, Triggers
from afterwit.errors import InvalidInput
from afterwit.extract import paths
from afterwit.extract.output.failures import Failure
from afterwit.extract.shell import parser, programs
from afterwit.extract.triggers import matching
from afterwit.extract.triggers.formatting import LONGEST_TRIGGER, MOST_OF_A_KIND, sanitise_triggers
from afterwit.text.cleaning import clean, one_line
from afterwit.text.tokenizer import extract_query_terms, find_identifiers

BROAD_SHARE = 0.2
# With fewer than these, one piece of work would pass for the project's habits.
ENOUGH_COMMANDS = 40
ENOUGH_FILES = 30
MOST_DERIVED = 4  # of each kind
_SHORTEST_ERROR = 3
_MOST_SUBCOMMANDS = 3
_FEWEST_NAMES_OF_A_FAILURE = 3  # words that a lesson shares with an error, unless one is a name in code

_EVERYDAY_PROGRAMS = frozenset(["git", "cd", "ls", "cat", "echo", "bash", "sh", "zsh", "env"])
_GENERIC_ERROR_WORDS = frozenset({
    "a", "an", "the", "error", "errors", "err", "fail", "fails", "failed", "failure", "failing", "fatal",
    "exception", "warning", "warn", "panic", "exit", "exited", "code", "status", "with", "non", "zero",
    "not", "found", "no", "invalid", "unknown", "unexpected", "occurred", "command", "test", "tests",
    "traceback", "most", "recent", "call", "last", "stderr", "0", "1", "2",
})  # fmt: skip
_QUOTED = re.compile(r"`([^`\n]{2,200})`|(?<!\w)\"([^\"\n]{2,200})\"|(?<!\w)'([^'\n]{2,200})'(?!\w)")
_PATH = re.compile(
    r"(?<![\w:/.~@\[\]-])(?:\.?[\w@\[\]-][\w@.\[\]-]*/)*\.?[\w\[\]-][\w.\[\]-]*\.[A-Za-z]{1,6}(?![\w/(])"
)
_FILE_ENDING = re.compile(
    r"\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|swift|c|cc|cpp|h|cs|php|ex|sh|sql|md|json|ya?ml"
    r"|toml|ini|cfg|css|vue|tf)$"
)
_SUBCOMMAND = re.compile(r"-m|\w[\w:-]*")
_PRODUCT_NAME = re.compile(r"[A-Z]\w+\.js|(?:node|next|vue|nuxt)\.js")
_ERROR_TEXT = re.compile(
    r"[A-Z]\w*(?:Error|Exception)\b|^E[A-Z]{4,}\b|\b(?i:error|cannot|can't|could not|not found"
    r"|no such|no module|denied|refused|failed|unable to|undefined|timed out|already in use)\b"
)
_ERROR_NAME = re.compile(r"\b(?:E(?:ADDR|CONN|ACCES|PERM|RESOLVE|RR_)[A-Z_]*|TS\d{4})\b")
_OTHER_PROGRAMS = frozenset({
    "npx", "bunx", "uvx", "pipx", "psql", "mysql", "sqlite3", "curl", "ssh", "rsync",
})  # fmt: skip


class DroppedTrigger(NamedTuple):
    kind: str
    trigger: str
    reason: str


@dataclass(frozen=True)
class Usage:
    """What a project's recent sessions did."""

    passed: Sequence[str] = ()  # command lines, with repeats
    outputs: Sequence[tuple[str, str]] = ()  # command lines, each with what it printed
    command_count: int = 0
    files: Sequence[str] = ()  # each once, from the repository's root


def validate(triggers: Triggers, checkout: tuple[str, ...]) -> Triggers:
    """Return the triggers as they are stored, or raise InvalidInput that says how to put one right."""
    for kind in TRIGGER_LIST_KEYS:
        if len(texts := getattr(triggers, kind)) > MOST_OF_A_KIND:
            raise InvalidInput(
                f"triggers.{kind} has {len(texts)} entries and the limit is {MOST_OF_A_KIND}; drop some"
            )
        for text in texts:
            if not clean(text).strip():
                raise InvalidInput(f"triggers.{kind} has an empty entry; leave it out")
            if len(text) > LONGEST_TRIGGER:
                raise InvalidInput(
                    f"triggers.{kind}: {one_line(text, 60)!r} is over {LONGEST_TRIGGER} characters; "
                    "give a short, distinctive piece"
                )
    if triggers.guard and not any(map(matching.split_command_trigger, triggers.commands)):
        raise InvalidInput("triggers.guard needs triggers.commands: name the commands to be asked about")
    files = tuple(_normalise_file(clean(text).strip(), checkout) for text in triggers.files)
    commands = tuple(
        command for text in triggers.commands for command in _split_commands(clean(text), checkout)
    )
    errors = tuple(paths.make_relative(text, checkout) for text in triggers.errors)
    return sanitise_triggers(replace(triggers, files=files, commands=commands, errors=errors))


def drop_unfit(triggers: Triggers, usage: Usage) -> tuple[Triggers, list[DroppedTrigger]]:
    """Return the triggers to keep, and those dropped as too broad or unable to fire. A guard may be broad."""
    checks = {"files": _explain_unfit_file, "errors": _explain_unfit_error}
    if not triggers.guard:
        checks["commands"] = _explain_unfit_command
    dropped = [
        DroppedTrigger(kind, trigger, reason)
        for kind, why in checks.items()
        for trigger in getattr(triggers, kind)
        if (reason := why(trigger, usage))
    ]
    gone = {(each.kind, each.trigger) for each in dropped}
    kept: dict[str, Any] = {
        kind: tuple(text for text in getattr(triggers, kind) if (kind, text) not in gone) for kind in checks
    }
    return replace(triggers, **kept), dropped


def derive_triggers(
    text: str, files: Sequence[str], failure: Failure | None, checkout: tuple[str, ...]
) -> Triggers:
    """Return the triggers that a lesson's own text, its files and the failure that it is about suggest."""
    text = paths.make_relative(text, checkout)
    quoted = [found[found.lastindex or 0].strip() for found in _QUOTED.finditer(text)]
    commands = [command for each in quoted if _is_command(each) for command in _list_leading_words(each)]
    errors = [each for each in quoted if _ERROR_TEXT.search(each) and " " in each and not _is_command(each)]
    errors += _ERROR_NAME.findall(text)
    if failure:
        commands[:0] = _list_leading_words(paths.make_relative(failure.command, checkout))
        errors = errors or [paths.make_relative(_strip_file_prefix(failure.error_line), checkout)]
    named = [
        path
        for path in _PATH.findall(text)
        if _FILE_ENDING.search(path) and not _PRODUCT_NAME.fullmatch(path)
    ]
    inside = [
        name for file in (*files, *named) if paths.is_inside(name := paths.to_relative_path(file, checkout))
    ]
    found = {"files": inside, "commands": commands, "errors": errors}
    return sanitise_triggers(
        Triggers.from_json({kind: [*dict.fromkeys(found[kind])][:MOST_DERIVED] for kind in found})
    )


def find_lesson_failure(
    text: str, triggers: Triggers, failures: Sequence[Failure], passed: Sequence[str]
) -> Failure | None:
    """Return the latest of a session's failures that a lesson is about."""
    pieces = [matching.normalise_text(piece) for piece in triggers.errors]
    words, names = set(extract_query_terms(text)), find_identifiers(text)
    for failure in reversed(failures):
        error = matching.normalise_text(failure.error_line)
        shared = (
            words & set(extract_query_terms(_strip_file_prefix(failure.error_line)))
        ) - _GENERIC_ERROR_WORDS
        if any(piece in error for piece in pieces):
            return failure
        if not pieces and (len(shared) >= _FEWEST_NAMES_OF_A_FAILURE or shared & names):
            return failure
    if pieces:
        return None
    # "Run Y, not X" quotes no error. It is about X's failure if X never passed as it was, and Y did.
    quoted = [found[1] for found in _QUOTED.finditer(text) if found[1]][:MOST_OF_A_KIND]
    failed = [each for each in reversed(failures) if each.command not in passed]
    if not (quoted and failed):
        return None
    ran = {command for line in set(passed) for command in matching.list_commands(line)}
    starts = {each: matching.split_command_trigger(each) for each in quoted}
    worked = {each for each, words in starts.items() if any(matching.starts_with(c, words) for c in ran)}
    for failure in failed:
        others = [each for each in quoted if not matching.matches_command(each, failure.command)]
        is_named = others != quoted or any(
            matching.matches_command(c, failure.command) for c in triggers.commands
        )
        if is_named and worked.intersection(others):
            return failure
    return None


def _list_leading_words(line: str) -> list[str]:
    """Return each acting command of a line, up to its first option or path."""
    found = []
    for invocation in (each for each in parser.parse(line).invocations if not _only_prepares(each)):
        first, *rest = invocation.text.split()
        length = len(list(takewhile(_SUBCOMMAND.fullmatch, rest)))
        if length == 0 and (first in programs.INTERPRETERS or "=" in first):
            length = 2  # `python` or `FOO=1` alone would match too much
        found.append(" ".join([first, *rest[: min(length, _MOST_SUBCOMMANDS)]]))
    return found


def _only_prepares(invocation: parser.Invocation) -> bool:
    """Return True for a command such as `cd` or `export`, which only prepares for another."""
    return invocation.program in ("cd", "pushd", "echo") or invocation.sets_environment


def _is_command(text: str) -> bool:
    """Return True if a quoted text looks like a shell command."""
    invocations = parser.parse(text).invocations
    if not invocations or re.search(r"[(){}]", text.split()[0]):
        return False
    program = invocations[-1].program
    is_known = program in programs.WITH_SUBCOMMANDS | programs.INTERPRETERS | _OTHER_PROGRAMS
    is_tool = invocations[-1].verifies and text.split()[0].isalpha() and text[0].islower()
    return (
        is_known or is_tool or text.startswith("./") or bool(re.match(r"[a-z][\w-]* (?:\w+ )*--?[a-z]", text))
    )


def _strip_file_prefix(error_line: str) -> str:
    """Return an error's message without the file that was put before it, which the output lacks there."""
    return re.sub(r"^\S+\.\w+: ", "", error_line).removesuffix("…")


def _normalise_file(text: str, checkout: tuple[str, ...]) -> str:
    """Return a file trigger relative to the checkout, with forward slashes."""
    path = text.replace("\\", "/") if re.match(r"\w:\\|[\w.-]+\\\w", text) else text
    name = posixpath.normpath(paths.to_relative_path(f"{path}/", checkout) or ".")
    return f"{name}/" if path.endswith("/") and name != "." else name


def _split_commands(text: str, checkout: tuple[str, ...]) -> list[str]:
    """Return one command trigger for each command of a line that does something."""
    line = paths.make_relative(text, checkout).strip().removeprefix("$ ").removesuffix(" *").strip("`")
    if not matching.split_command_trigger(line):
        return [text]  # `drop_unfit` says why it is of no use
    invocations = parser.parse(line).invocations
    if len(invocations) < 2:
        return [line]
    return [each.text for each in invocations if not _only_prepares(each)] or [line]


def _explain_unfit_file(trigger: str, usage: Usage) -> str:
    """Return why a file trigger must be dropped, or ""."""
    if not paths.is_inside(f"{trigger}/"):
        return "outside the repository: give a path or glob from its root, such as src/*.py"
    if not trigger.strip("*?./"):
        return "too broad: it matches every file"
    if len(usage.files) < ENOUGH_FILES:
        return ""
    count = sum(matching.matches_file(trigger, file) for file in usage.files)
    return _explain_too_broad(count, len(usage.files), "files")


def _explain_unfit_command(trigger: str, usage: Usage) -> str:
    """Return why a command trigger must be dropped, or ""."""
    words = matching.split_command_trigger(trigger)
    if not re.search(r"\w", trigger) or (len(words) == 1 and words[0] in _EVERYDAY_PROGRAMS):
        return "too broad: it matches everyday commands"
    if not words:
        return "no command: give a command's leading words, such as `bun test`"
    # Many lessons are about the test command, and a lesson is injected only once in a session.
    verifies = any(each.verifies for each in parser.parse(trigger).invocations)
    if verifies or usage.command_count < ENOUGH_COMMANDS:
        return ""
    likely = (line for line in usage.passed if words[-1] in line)  # This spares parsing the others.
    count = sum(matching.matches_command(trigger, line) for line in likely)
    return _explain_too_broad(count, usage.command_count, "commands")


def _explain_unfit_error(trigger: str, usage: Usage) -> str:
    """Return why an error trigger must be dropped, or ""."""
    piece = matching.normalise_text(trigger)
    is_short = len(piece) < _SHORTEST_ERROR and piece.isascii()
    if is_short or _GENERIC_ERROR_WORDS.issuperset(re.findall(r"\w+", piece)):
        return "too broad: it is in most errors"
    if usage.command_count < ENOUGH_COMMANDS:
        return ""
    # A command that was retried counts once.
    lines = {line for line, output in usage.outputs if piece in matching.normalise_text(output)}
    return _explain_too_broad(len(lines), usage.command_count, "commands")


def _explain_too_broad(count: int, total: int, what: str) -> str:
    """Return a "too broad" reason if `count` is too large a share of `total`, or ""."""
    if count < BROAD_SHARE * total:
        return ""
    return f"too broad: it fires on {count} of this project's last {total} {what}"
