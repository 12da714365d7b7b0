"""Reads the instruction files that an agent loads, such as CLAUDE.md, so that nothing in them is injected."""

from __future__ import annotations

import os

from afterwit.client.home import read_bytes
from afterwit.limits import INSTRUCTIONS_BYTES
from afterwit.text.encoding import decode

FILES: tuple[str, ...] = ("CLAUDE.md", "AGENTS.md", "CLAUDE.local.md", ".claude/CLAUDE.md")
_MOST_INCLUDED = 20  # files that one text includes


def read_instructions(
    worktree: str, folder: str, names: tuple[str, ...] = FILES, users_file: str = ""
) -> str:
    """Return the instruction files from the worktree's top down to `folder`, and then the user's own.

    The Markdown files that they include, as in `@MEMORY.md`, follow. Each text comes once.
    """
    folders = [os.path.realpath(folder)]
    while len(folders[0]) > max(len(worktree), 1):
        folders.insert(0, os.path.dirname(folders[0]))
    paths = [*(os.path.join(each, name) for each in folders for name in names), users_file]
    texts: dict[str, None] = {}
    for path in paths:  # it grows
        text = decode(read_bytes(path, INSTRUCTIONS_BYTES))
        if text and text not in texts and sum(map(len, texts)) < INSTRUCTIONS_BYTES:
            texts[text] = None
            paths += _list_included(text, os.path.dirname(path), (folders[0], os.path.dirname(users_file)))
    return "\n\n".join(texts).encode()[:INSTRUCTIONS_BYTES].decode("utf-8", "ignore")


def _list_included(text: str, folder: str, roots: tuple[str, ...]) -> list[str]:
    """Return the Markdown files that a text includes. A repository must not make us read outside `roots`."""
    names = (word[1:].rstrip(".,;:)") for word in text.split() if word[0] == "@") if "@" in text else ()
    named = dict.fromkeys(
        os.path.expanduser(name) for name in names if name.endswith(".md") and "\0" not in name
    )
    paths = (os.path.realpath(os.path.join(folder, name)) for name in list(named)[:_MOST_INCLUDED])
    inside = tuple(os.path.join(os.path.realpath(root), "") for root in roots if root)
    return [path for path in paths if path.startswith(inside)]
