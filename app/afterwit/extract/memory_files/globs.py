"""Reads the globs that limit a rules file of Cursor, Copilot, Claude Code or Kiro to some files."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from afterwit.markdown.front_matter import to_text

_FIELDS = ("globs", "applyto", "paths", "filematchpattern")
_GLOB = re.compile(r"(?:\{[^{}]*\}|[^,])+")
_ALTERNATIVES = re.compile(r"\{([^{}]*)\}")
_MOST_GLOBS = 100
_LONGEST_GLOB = 1000  # characters, before its alternatives are written out


def list_globs(fields: Mapping[str, Any]) -> tuple[str, ...]:
    """Return the globs in a file's front matter, or none if it applies to every file."""
    value = next(filter(None, map(fields.get, _FIELDS)), "")
    listed = ",".join(map(to_text, value)) if isinstance(value, list) else to_text(value)
    listed = listed[1:-1] if listed.startswith("[") and listed.endswith("]") else listed
    globs = tuple(filter(None, (glob.strip(" \"'") for glob in _GLOB.findall(listed))))
    is_for_all = to_text(fields.get("alwaysapply")) == "true" or not all(g.strip("*/") for g in globs)
    return () if is_for_all else globs


@lru_cache(maxsize=1)  # all the items of a file have the same
def expand_braces(globs: tuple[str, ...]) -> tuple[str, ...]:
    """Return the globs with `*.{ts,tsx}` as `*.ts` and `*.tsx`, since a trigger has no alternatives."""
    waiting = [glob for glob in globs[:_MOST_GLOBS] if len(glob) <= _LONGEST_GLOB]
    done: list[str] = []
    while waiting and len(done) < _MOST_GLOBS:
        if found := _ALTERNATIVES.search(glob := waiting.pop(0)):
            waiting[:0] = (glob.replace(found[0], each.strip(), 1) for each in found[1].split(","))
        else:
            done.append(glob)
    return tuple(done)
