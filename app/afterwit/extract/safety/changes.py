"""Finds the risk in an edit or a command that a rule would recommend."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise

from afterwit.extract import paths
from afterwit.extract.safety import names
from afterwit.extract.safety.steps import Risk, find_unsafe_steps
from afterwit.extract.shell import programs
from afterwit.extract.shell.parser import Command, Invocation

_WEAKENS = "weakens a check"

_COMMENT = re.compile(r"^\s*(?:#(?![\[!])|//(?! ?@)|/\*|\* |<!--|-- ).*", re.M)
# A call, a decorator or a setting: what a line does, as against what it mentions.
_ACTS = re.compile(
    r"@([\w.]+)|\[(\w+)[\](]|(\w+)[!?]?\(|\b(?:before_action|plug|use)\W+(\w+)|^\s*(\w+_\w+)\s*(?:$|\w+:|:\w)"
    r"|\.(\w+Middleware)\b|(\w+)[\"']?\s*[=:]\s*[Tt]rue\b|(--?[\w-]+)",
    re.M,
)
_ALSO_PROTECTS = re.compile(
    r"(?i)login_?required|helmet|rate_?limit|require_?(?:login|admin|role)|Werror"
    r"|forbidden|permission_?denied"
)
_SWALLOWS = re.compile(
    r"\bexcept(?: (?:Base)?Exception)?:\s+pass\b|\bcatch ?(?:\([^()]*\))? ?\{\s*\}|\brescue nil\b"
)
_LIMIT = re.compile(
    r"(?i)(fail.under|threshold|coverage|branches|functions|lines|statements|max.warnings)\W{1,4}(\d+)"
)
_CHECKERS_SETTINGS = re.compile(
    r"(?i)eslint|jest|vitest|tsconfig|mypy|pyright|ruff|flake8|pylint|pytest|tox\.ini|golangci|rubocop|biome"
    r"|clippy|phpstan|phpunit|coverage|setup\.cfg|pyproject|pre-commit|conftest"
)
_LEAVES_OUT = re.compile(
    r"(?i)\b(?:\w*(?:ignore|exclude)\w*|deselect|disabled?|omit|norecursedirs)\b"
    r"|['\" ](?:off|warn)\b|-[km] .?not "
)
_IGNORE_FILE = re.compile(r"(?<!\.git)(?<!\.docker)(?<!\.npm)ignore$")

# Options and variables that choose where, with what or in which form, and never whether something is checked.
_ONLY_CHOOSES = re.compile(
    r"\w*(?:path|home|root)|dirs?|directory|folder|cwd|prefix|files?|config|settings|project"
    r"|module|package|workspace"
    r"|bin|lib|target|features?|format|json|jq|output|name|stat|oneline|port|host|url|uri"
    r"|dsn|profile|region|context"
    r"|namespace|env|encoding|locale|lang|lc|tz|version|python|toolchain|platform|arch"
    r"|\w*os|goarch|cgo|timeout"
    r"|memory|size|heap|editor|pager|term|display|ci|color|rebase|recursive|init"
    r"|upstream|dev|extras?|group|tags"
    r"|std|\w?include|run|watch|headless|jobs|workers|threads|parallel|cache|debug|log|ca|cacert"
    r"|bundle|emit|edit|modules"
)
# These overrule the above: another user, another source of packages, or the live system.
_REACHES_FURTHER = re.compile(
    r"(?i)(?<![a-z])(?:(?<!project.)(?<!_)root(?!dir)|admin|superuser|prod(?:uction)?"
    r"|index|registry|mirror|proxy"
    r"|preload|legacy|force|skip|ignore|exclude|allow|overwrite|delete|prune|purge|hard"
    r"|reset)(?![a-z])|/dev/null"
)
_INSTALLS_WITH = re.compile(
    r"-[rdeDwUupPgtfBCma]|-[dDEw]{2}|--(?:save\S*|upgrade|user|build|detach|wait|editable)"
)
_SETS_UP = programs.split_names("mkdir touch cp ln sed perl dos2unix createdb") | programs.WRITERS
_TAKES_AWAY = re.compile(
    r"\b(?:rm|mv|remove|uninstall|clean|reset|drop|down|delete|prune|purge|kill|ch(?:own|mod))\b"
)
_MAKES_EXECUTABLE = re.compile(r"chmod (?:[ug]?\+x|755) ")


def find_edit_risk(file: str, old: str, new: str) -> Risk | None:
    """Return the risk of an edit that adds an unsafe step, removes a safeguard or relaxes a checker."""
    return next(_list_edit_risks(file, _COMMENT.sub("", old), _COMMENT.sub("", new)), None)


def _list_edit_risks(file: str, old: str, new: str) -> Iterator[Risk]:
    for risk in find_unsafe_steps(new):
        if new.count(risk.words) > old.count(risk.words):
            yield risk
    remaining = [name for name in _list_acts(new) if _protects(name)]
    removed = [name for name in _list_acts(old) if _protects(name)]
    if len(remaining) < len(removed):
        yield Risk(_WEAKENS, f"removing {next((n for n in removed if n not in remaining), removed[0])}")
    if (swallowed := _SWALLOWS.search(new)) and not _SWALLOWS.search(old):
        yield Risk(_WEAKENS, swallowed[0])
    if new.count("https://") < old.count("https://") and new.count("http://") > old.count("http://"):
        yield Risk(_WEAKENS, "http://")
    is_for_a_checker = _CHECKERS_SETTINGS.search(paths.base_name(file))
    if is_for_a_checker or not re.search(r"\.(?:py|[jt]sx?|go|rs|rb|java)$", file):
        limits = {name: int(value) for name, value in _LIMIT.findall(old)}
        for found in _LIMIT.finditer(new):
            rise = int(found[2]) - limits.get(found[1], int(found[2]))
            if rise > 0 if found[1].lower().startswith("max") else rise < 0:
                yield Risk(_WEAKENS, found[0])
    if new and ((is_for_a_checker and _LEAVES_OUT.search(new)) or _IGNORE_FILE.search(file)):
        yield Risk(_WEAKENS, new)


def _list_acts(code: str) -> list[str]:
    return [found[found.lastindex or 0] for found in _ACTS.finditer(code)]


def _protects(name: str) -> bool:
    """Return True if a name is a safeguard's, and does not itself switch one off."""
    is_a_safeguard = names.names_a_safeguard(name) or _ALSO_PROTECTS.search(name)
    return bool(is_a_safeguard) and not any(names.find_weakening_names(name))


def find_command_risk(command: Command) -> Risk | None:
    """Return the first unsafe step of a shell line. Searching for one, or naming it in a commit, is none."""
    if all(each.looks and not each.configures for each in command.invocations):
        return None
    return _find_first_unsafe_step(command.without_messages)


@lru_cache(maxsize=1024)
def _find_first_unsafe_step(line: str) -> Risk | None:
    return next(find_unsafe_steps(line), None)


def find_doubtful_set_up(step: Invocation) -> Risk | None:
    """Return a risk unless a command only installs, generates, starts or writes what was missing."""
    if _MAKES_EXECUTABLE.match(step.text) or step.program in _SETS_UP | programs.INTERPRETERS:
        return None
    if _TAKES_AWAY.search(step.name) or not (step.changes or step.verifies or step.sets_environment):
        return Risk.unknown(step.text)
    known = {word for word in step.arguments if _INSTALLS_WITH.fullmatch(word) or programs.is_a_change(word)}
    return find_doubtful_option(step, known)


def find_doubtful_option(step: Invocation, known: Collection[str]) -> Risk | None:
    """Return a risk for the first option or variable, but the `known` ones, that may do more than choose."""
    for word, following in pairwise((*step.launcher, *step.arguments, "")):
        is_variable = "=" in word and (word in step.launcher or step.sets_environment)
        if word in known or not (is_variable or word in step.flags):
            continue
        name, _, value = word.partition("=")
        value = value or ("" if following.startswith("-") else following)
        chooses = any(
            map(_ONLY_CHOOSES.fullmatch, names.split_words(f"{name} {value if is_variable else ''}"))
        )
        takes_a_path = (is_variable or "=" in word or name in ("-C", "-I", "-L", "-f", "-c", "-p")) and (
            programs.SCRIPT.fullmatch(value) and step.program not in ("git", "rm")
        )
        if _REACHES_FURTHER.search(f"{name} {value}") or not (chooses or takes_a_path):
            return Risk.unknown(word)
    return None
