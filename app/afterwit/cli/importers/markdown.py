"""Memory and instruction files in Markdown, as `afterwit import` reads them."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

from afterwit import limits
from afterwit.cli.importers.run import Kind, Run
from afterwit.client.home import read_bytes
from afterwit.client.project import project_key
from afterwit.errors import TooLarge
from afterwit.text.cleaning import clean, decode, one_line
from afterwit.text.notes.spelling import is_text
from afterwit.text.redaction import redact

_SUFFIXES = (".md", ".mdc", ".markdown")
_RULES_FILES = (".cursorrules", ".windsurfrules", ".clinerules")
_OTHER_PEOPLES = frozenset({"node_modules", "site-packages", ".venv", ".git"})
_FOLDER_OF_A_SESSION = re.compile(r'"cwd":\s*("(?:[^"\\]|\\["\\/]|\\u[0-9a-f]{4})+")')
_MOST_TAGS = 20
_MOST_LINES = 100_000  # each may be a memory, and takes the parser 3 KB


def recognises(path: Path) -> bool:
    if not path.name.lower().endswith(_SUFFIXES + _RULES_FILES) or _OTHER_PEOPLES.intersection(path.parts):
        return False
    with path.open("rb") as file:
        start = file.read(4096)
    return bool(decode(start).strip()) and is_text(start)


def read(paths: Sequence[Path], run: Run) -> None:
    from afterwit.extract.memory_files import items

    for path in paths:  # first, so that a refusal stores nothing
        if path.stat().st_size > limits.NOTE_BYTES:
            raise TooLarge(f"{path} is larger than {limits.describe(limits.NOTE_BYTES)}; split it")
        if clean(decode(path.read_bytes())).count("\n") > _MOST_LINES:
            raise TooLarge(f"{path} has more than {_MOST_LINES:,} lines; split it, or keep it as a note")
    for path in paths:
        raw, project = path.read_bytes(), run.project or _project_of(path.resolve())
        found = items(redact(clean(decode(raw))), path.name)
        run.counts["records"] += len(found)
        if run.dry_run:
            run.drafts += [{"project": project, "type": each.type, "content": each.content} for each in found]
            continue
        run.watch(project)
        for item in found:
            body = {
                "content": item.content,
                "type": item.type,
                "project": project,
                "context": item.context,
                "tags": [one_line(tag, 60) for tag in item.tags[:_MOST_TAGS]],
                "metadata": {"file": path.name},
                "created_at": item.said_at,
                "origin": "import",
                "confidence": 0.8,
                "dedup": "strict",  # two lines of one file both hold, however alike they read
                "key": f"markdown:{hashlib.sha256(' '.join(item.content.split()).encode()).hexdigest()}",
            }
            run.client.post("/api/learnings", body)
        run.advance(len(raw))


def _project_of(path: Path) -> str:
    """That of the sessions beside an agent's memory folder, of the file's repository, or the current one."""
    if path.parent.name == "memory":
        for transcript in sorted(path.parent.parent.glob("*.jsonl")):
            if folder := _FOLDER_OF_A_SESSION.search(decode(read_bytes(transcript))):
                return project_key(json.loads(folder[1], strict=False))
    in_a_repository = any((folder / ".git").exists() for folder in path.parents)
    return project_key(path.parent if in_a_repository else os.getcwd())


KIND = Kind("memory file", _SUFFIXES + _RULES_FILES, recognises, read)
