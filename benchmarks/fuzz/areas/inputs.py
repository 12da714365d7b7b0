"""The readers of what people write: notes, memory files, exports, times, settings and request bodies."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from afterwit import limits
from afterwit.api.middleware import validate_json
from afterwit.cli.arguments import parse_expiry, parse_time
from afterwit.cli.importers import exports
from afterwit.cli.importers.run import Run
from afterwit.domain.triggers import Triggers
from afterwit.errors import BadConfiguration, InvalidInput
from afterwit.extract.memory_files import parse_items
from afterwit.extract.triggers import validation
from afterwit.extract.triggers.formatting import LONGEST_TRIGGER
from afterwit.markdown import front_matter, lines, note_paths
from afterwit.notes.mirror import file_style, merge
from afterwit.settings import load_settings
from afterwit.shared_file import format
from afterwit.text.cleaning import clean
from benchmarks.fuzz.target import Target

NOTES = (
    "---\ntitle: Ops\ntags: [ops, 'b']\nproject: a/b\nsummary: |\n  one\n---\n\n# Deploys\n\n- Sign.\n",
    '---\n"name": &a x\n# note\ntags:\n- *a\n- {b: !!int c}\n...\n1. First\n* Second <!-- c -->\n',
)
MEMORY_FILES = (
    *NOTES,
    "## [ERR-1] 2026-01-31 Build\n**Status**: open\n**Error**: x\n**Fix**: [y](z.md)\n### Summary\ns\n",
    "# Rules\nNever do this:\n- a\n  - b\n\n```sh\nmake\n```\n| a | b |\n|---|---|\n| 1 | 2 |\n> It is so.\n",
)
SHARED_FILES = (
    "# Lessons\n\n> Add one.\n- **Fix:** Use uv. **When:** command `pytest`; file `` a`b ``; guard\n",
    "---\na: b\n---\nNever\n-----\n1. Drop\n   it\n```sh\nmake\n```\n<!-- c -->\n<<<<<<< HEAD\n=======\n",
)
LESSONS = ("Run `uv run pytest -x`, not 'make test', if src/[id]/a.py says \"ImportError: no shop\".",)
EXPORT = (
    '{"format": "afterwit-export", "version": 1}\n'
    '{"record": "memory", "status": "live", "project": "p", "type": "FACT", "content": "x"}\n'
    '{"record": "end", "count": 1}\n'
)
SETTINGS = 'port = 7532\nclaims = "warn"\nwatched_files = ["~/a.md"]\ntls_key = "~/k"\nclaim_minutes = 1.5\n'

# Front matter of over 32,000 characters is read as body. That is a step in the time, so the two sizes that
# the search for growth compares must lie on one side of it.
_WITHIN_THE_CAP, _PAST_THE_CAP = 31_000, 300_000


def _front_matter(text: str) -> None:
    text = lines.to_stored_form(text)
    assert "".join(front_matter.split(text)) == text
    fields = front_matter.parse_fields(text)
    front_matter.to_list(fields.get("tags")), front_matter.get_project(fields)
    changed = front_matter.set_fields(text, {"project": "acme/shop"})
    assert front_matter.get_project(front_matter.parse_fields(changed)) == "acme/shop"
    assert front_matter.split(text)[1].strip() in changed


def _values(text: str) -> None:
    written = front_matter.set_fields("Body.\n", {"title": text, "tags": [text], "project": "p"})
    assert front_matter.split(written)[1] == "\nBody.\n"
    assert front_matter.parse_fields(written)["title"] == clean(text)


def _lines(text: str) -> None:
    text = lines.to_stored_form(text)
    longer = lines.append(text, "- Added here")
    assert longer.startswith(text)
    lines.replace_statements(longer, set(lines.list_statements(text)[:1]), "Changed")


def _merging(text: str) -> None:
    base, ours, theirs = (lines.split(part) for part in [*clean(text).split("@", 2), "", ""][:3])
    merged = merge.merge(merge.hash_lines(base), ours, theirs)
    assert set(ours) - set(base) <= {ours[line] for line in merged if isinstance(line, int)}


def _spelling(raw: bytes) -> None:
    stored = file_style.parse_lines(raw)
    file_style.apply_merge(raw, [*range(len(stored)), "Added"])


def _paths(text: str) -> None:
    path = note_paths.normalise(text)
    assert note_paths.normalise(path) == path and Path("/notes", path).resolve().is_relative_to("/notes")


def _memory_file(text: str) -> None:
    for item in parse_items(text, "CLAUDE.md"):
        assert item.content.strip() and len(item.content.encode()) <= limits.MEMORY_BYTES


def _shared_file(text: str) -> None:
    lessons, _ = format.parse(text)
    assert not format.parse("\n".join(map(format.render, lessons)))[1]  # as a job reads them again
    format.update(text, add=["- **Fact:** New."], remove=[])


def _triggers(text: str) -> None:
    validation.derive_triggers(text, [], None, ())
    piece = (text[:LONGEST_TRIGGER],)
    validation.drop_unfit(validation.validate(Triggers(piece, piece, piece, piece), ()), validation.Usage())


def _times(text: str) -> None:
    parse_time(text, "--since"), parse_expiry(text)


def _from_a_file(name: str, read: Callable[[Path], object]) -> Callable[[bytes], None]:
    def run(raw: bytes) -> None:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, name)).write_bytes(raw)
            read(path)

    return run


def _export(path: Path) -> None:
    if exports.is_export(path):
        exports.import_exports([path], run := Run(None, None, dry_run=True))
        run.list_learned()


TARGETS = {
    "front_matter": Target(_front_matter, NOTES, ["afterwit.markdown"], longest=_WITHIN_THE_CAP),
    "values": Target(_values, ["Deploys: yes", "2026-01-31"], longest=1000),
    "lines": Target(_lines, NOTES, ["afterwit.markdown"], longest=_PAST_THE_CAP),
    "merging": Target(_merging, ["a\nb\nc\n@a\nx\nc\n@a\nb\nc\ny\n"]),
    "spelling": Target(_spelling, ["a\r\nb\rc\n<private>d\ne</private>\nf"], binary=True),
    "paths": Target(_paths, ["knowledge/deploys.md", "./a\\b c"], refuses=(InvalidInput,)),
    "memory_files": Target(
        _memory_file, MEMORY_FILES, ["afterwit.extract.memory_files"], longest=_PAST_THE_CAP
    ),
    "shared_file": Target(
        _shared_file, SHARED_FILES, ["afterwit.shared_file"], longest=limits.SHARED_FILE_BYTES
    ),
    "triggers": Target(
        _triggers, LESSONS, ["afterwit.extract.triggers"], (InvalidInput,), longest=limits.MEMORY_BYTES
    ),
    "export": Target(_from_a_file("a.jsonl", _export), [EXPORT], refuses=(InvalidInput,), binary=True),
    "times": Target(_times, ["7d", "2026-01-31", "9999-12-31T10:00+01:00"], refuses=(InvalidInput,)),
    "settings": Target(
        _from_a_file("config.toml", lambda path: load_settings(path.parent)),
        [SETTINGS],
        refuses=(BadConfiguration,),
        binary=True,
    ),
    "body": Target(validate_json, ['{"a": [1e3, "\\u0000\\ud800"]}'], refuses=(InvalidInput,), binary=True),
}
