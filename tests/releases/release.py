"""A release's folder: what that release stored and offered, as scripts/freeze-release recorded it."""

import hashlib
import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import psycopg
from packaging.version import Version

from afterwit.client.home import find_entry_points, fingerprint
from afterwit.store import schema

FOLDER = Path(__file__).parent
AUTO_MEMORY_FILE = ".claude/projects/till/memory/scanner.md"


def stand_ins(user_home):
    """The paths in a release's files and the hashes of paths, and what each stands for on this machine."""
    memory_file = user_home / AUTO_MEMORY_FILE
    return {
        "/opt/afterwit/bin/python": sys.executable,
        "/opt/afterwit/hooks": find_entry_points(),
        "/home/released": str(user_home),
        "hash-of-memory-folder": fingerprint(str(memory_file.parent)),
        "hash-of-memory-file": fingerprint(str(memory_file)),
        "hash-of-memory-source": fingerprint(f"{os.uname().nodename}:{memory_file}"),
    }


def localise(text, user_home):
    for stand_in, real in stand_ins(user_home).items():
        text = text.replace(stand_in, real)
    return text


def migration_checksums():
    files = sorted(
        path for path in (schema.find_migrations_folder() / "versions").iterdir() if path.is_file()
    )
    return {path.name: hashlib.sha256(path.read_text("utf-8").encode()).hexdigest() for path in files}


@dataclass(frozen=True)
class Release:
    folder: Path

    def __str__(self):
        return self.folder.name

    def read(self, name, user_home=None):
        """With `user_home`, its paths lead to this machine's files."""
        text = (self.folder / name).read_text(encoding="utf-8")
        return localise(text, user_home) if user_home else text

    def records(self, *kinds, user_home=None):
        """Of its export, without the first and the last line."""
        _, *records, _ = map(json.loads, self.read("export.jsonl", user_home).splitlines())
        return [record for record in records if not kinds or record["record"] in kinds]

    def live_memories(self):
        """Those that the passing of time does not end."""
        live = (memory for memory in self.records("memory") if memory["status"] == "live")
        return [memory for memory in live if (memory["expires_at"] or "9999") > "2900"]

    def files(self, folder):
        """The text of each file in a folder of its home, by its path in that folder."""
        root = self.folder / "home" / folder
        return {
            str(p.relative_to(root)): p.read_text("utf-8") for p in sorted(root.rglob("*")) if p.is_file()
        }

    def load_database(self, url, user_home=None):
        with psycopg.connect(url) as connection:
            connection.execute(self.read("database.sql", user_home).encode())

    def unpack_home(self, user_home):
        """Returns afterwit's home folder."""
        home = user_home / "afterwit"
        home.mkdir(mode=0o700, parents=True)
        for name in self.files(""):
            path = Path(localise(name, user_home))
            for parent in reversed(path.parents):
                (home / parent).mkdir(mode=0o700, exist_ok=True)
            (home / path).write_text(self.read(f"home/{name}", user_home), encoding="utf-8")
        if (self.folder / "user-files.json").exists():
            for name, text in json.loads(self.read("user-files.json", user_home)).items():
                (user_home / name).parent.mkdir(parents=True, exist_ok=True)
                (user_home / name).write_text(text, encoding="utf-8")
        (user_home / "transcript.jsonl").write_text(self.read("transcript.jsonl", user_home), "utf-8")
        return home


def releases(since="0"):
    found = [Release(path) for path in sorted(FOLDER.glob("[0-9]*"))]
    assert found, "tests/releases holds no release"
    return [release for release in found if Version(str(release)) >= Version(since)]
