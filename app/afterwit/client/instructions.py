"""What a project's own files already tell the agent, so that memory does not say it again."""

from __future__ import annotations

import os

from afterwit.client.home import read_bytes

FILES: tuple[str, ...] = ("CLAUDE.md", "AGENTS.md", "CLAUDE.local.md", ".claude/CLAUDE.md")
_MOST_BYTES = 64 * 1024


def read_instructions(worktree: str, folder: str, names: tuple[str, ...] = FILES) -> str:
    """From the project's top folder down to the current one; a file that is linked twice counts once."""
    folders = [os.path.realpath(folder)]
    while len(folders[0]) > max(len(worktree), 1):
        folders.insert(0, os.path.dirname(folders[0]))
    paths = [os.path.join(each, name) for each in folders for name in names]
    texts = dict.fromkeys([read_bytes(path, _MOST_BYTES) for path in paths])
    return b"\n\n".join(filter(None, texts))[:_MOST_BYTES].decode("utf-8", "ignore")
