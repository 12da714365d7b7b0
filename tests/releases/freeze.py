"""Writes tests/releases/<version>/ from what this checkout does. Run it through scripts/freeze-release."""

import argparse
import json
import logging
import os
import re
import shutil
import socket
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from afterwit import __version__
from afterwit.client.home import STOPPED_FILE
from afterwit.client.spool import Spool
from afterwit.domain.identity import LOCAL_USER
from afterwit.install.hosts import INSTALLERS
from afterwit.install.installation import Installation
from afterwit.runtime.model_loader import Models
from afterwit.runtime.runtime import Runtime
from afterwit.server.job_handlers import HANDLERS
from afterwit.server.postgres.managed import ManagedServer
from afterwit.settings import FALLBACK_MODEL, load_settings
from afterwit.store import schema
from afterwit.store.database import Database
from tests.releases import laptop, story
from tests.releases.printed import printed_keys
from tests.releases.release import FOLDER, migration_checksums, stand_ins
from tests.releases.surface import surface
from tests.support.hooks import Hooks
from tests.support.service import Api
from tests.support.tools import REPOSITORY

_KEPT_OF_THE_HOME = (
    "config.toml",
    "notes",
    "notes-state",
    "conversations",
    "spool",
    "private",
    "permissions.json",
)
# Without these, a dump needs no psql and no particular version of PostgreSQL.
_NOT_PORTABLE = re.compile(
    r"^(?:--\n(?:-- .*\n)+--|\\(?:un)?restrict .*|SET \w+_timeout .*|-- Dumped .*"
    r"|COMMENT ON EXTENSION .*)\n+",
    re.MULTILINE,
)


def main():
    parser = argparse.ArgumentParser(prog="freeze-release", description=__doc__)
    parser.add_argument("--again", action="store_true", help="replace the folder of an unpublished version")
    again, target = parser.parse_args().again, FOLDER / __version__
    if target.exists() and not again:
        sys.exit(f"{__version__} is frozen already; raise the version, or give --again if it is unpublished")
    logging.disable(logging.WARNING)  # the story names a Redis that is not there
    with tempfile.TemporaryDirectory(prefix="afterwit-freeze-") as name:
        user_home = Path(name).resolve()
        _leave_the_real_home(user_home)
        release = user_home / "release"
        release.mkdir()
        home = user_home / "afterwit"
        home.mkdir(mode=0o700)
        (home / "config.toml").write_text(story.SETTINGS, encoding="utf-8")
        os.environ["AFTERWIT_HOME"] = str(home)
        with ExitStack() as afterwards:
            afterwards.callback(ManagedServer(home).erase)
            user_files = laptop.work(home)
            _freeze_the_store(home, release)
        _fill_the_spool(home, release)
        user_files += _freeze_the_installation(home, release)
        texts = {str(path.relative_to(user_home)): path.read_text("utf-8") for path in user_files}
        _write_json(release / "user-files.json", texts)
        _copy_the_home(home, release / "home")
        _write_json(release / "migrations.json", migration_checksums())
        _write_lines(release / "printed.txt", printed_keys(user_home / "tour"))
        _disguise_this_machine(release, user_home)
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(release, target, copy_function=shutil.copyfile)
    print(f"Froze {target.relative_to(REPOSITORY)}. Run scripts/test tests/releases, and commit it.")


def _leave_the_real_home(user_home):
    os.environ.setdefault("HF_HOME", os.path.expanduser("~/.cache/huggingface"))
    for name in list(os.environ):
        is_a_setting = name.startswith(
            ("AFTERWIT", "CLAUDE", "ANTHROPIC", "CODEX", "GEMINI", "CURSOR", "XDG")
        )
        if is_a_setting and name != "AFTERWIT_MODEL_CACHE":
            del os.environ[name]
    os.environ.update(HOME=str(user_home), AFTERWIT_MODEL=FALLBACK_MODEL)


def _freeze_the_store(home, release):
    with ExitStack() as afterwards:
        server = ManagedServer(home)
        schema.migrate(url := server.start())
        afterwards.callback((database := Database(url)).close)
        models = Models(settings := load_settings(home), database)
        models.start()
        afterwards.callback(models.stop)
        if not models.current(wait=500):
            sys.exit(f"the model did not load: {models.describe()}")
        api = afterwards.enter_context(Api(Runtime(settings, database, models), LOCAL_USER))
        (release / "colleague.txt").write_text(f"{story.tell(api)}\n")
        _refuse_gaps(database)
        (release / "export.jsonl").write_bytes(api.get("/api/export").raise_for_status().content)
        _write_lines(release / "surface.txt", surface(api.app.openapi()))
        dump = server.programs.run("pg_dump", "--rows-per-insert=100", "--no-owner", "--no-acl", url)
    (release / "database.sql").write_text(_NOT_PORTABLE.sub("", dump).lstrip(), encoding="utf-8")


def _refuse_gaps(database):
    with database.transaction() as tx:
        tables = tx.column("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        if empty := [table for table in tables if not tx.value(f"SELECT count(*) FROM {table}")]:
            sys.exit(f"no row in {', '.join(empty)}; add what makes one to tests/releases/story.py")
        if kinds := sorted(HANDLERS.keys() - tx.column("SELECT kind FROM jobs")):
            sys.exit(f"no job of the kind {', '.join(kinds)}; add what queues one to tests/releases/story.py")


def _fill_the_spool(home, release):
    """A session that runs while the service is stopped."""
    (home / STOPPED_FILE).touch()
    (project := home.parent / "shop").mkdir()
    hooks = Hooks(home, project)
    hooks.session_id, hooks.transcript = "spooled", home.parent / "transcript.jsonl"
    hooks.fire("SessionStart")
    hooks.fire("UserPromptSubmit", prompt="Почему падает the nightly report?")
    hooks.fix_a_failure("KeyError: 'REGION'", 'row["REGION"]', 'row["region"]')
    hooks.user_says("Only the transcript holds these words.")
    hooks.fire("Stop")
    hooks.fire("SessionEnd")
    shutil.copy(hooks.transcript, release)
    if not Spool(home).entries():
        sys.exit("the hooks spooled nothing")


def _freeze_the_installation(home, release):
    """Returns the agents' files that were written."""
    commands, entries, files = {}, {}, []
    for host, installer in INSTALLERS.items():
        installation = Installation(installer, None)
        installation.add(str(home), with_server=True)
        files += installation.save()
        entries[host] = dict(installation.servers.get_entry())
        commands[host] = dict(installer.list_hooks(installation.settings))
    # Claude Code keeps its own copy of the plugin, which an upgrade of afterwit does not touch.
    events = json.loads((REPOSITORY / "plugin/hooks/hooks.json").read_text())["hooks"]
    commands["plugin"] = {event: groups[0]["hooks"][0]["command"] for event, groups in events.items()}
    (release / "plugin").mkdir()
    shutil.copy(REPOSITORY / "plugin/run.sh", release / "plugin")
    _write_json(release / "hook-commands.json", commands)
    _write_json(release / "mcp-entries.json", entries)
    return files


def _copy_the_home(home, copy):
    for name in _KEPT_OF_THE_HOME:
        for path in [home / name, *(home / name).rglob("*")]:
            if path.is_file() and path.suffix != ".lock":
                (copy / path.relative_to(home)).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy(path, copy / path.relative_to(home))


def _disguise_this_machine(release, user_home):
    def disguise(text):
        for stand_in, real in stand_ins(user_home).items():
            text = text.replace(real, stand_in)
        return re.sub(rf"""(?<=["']){re.escape(socket.gethostname())}(?=["'])""", "laptop", text)

    own = (user_home.name, f"{REPOSITORY}/", f"{sys.prefix}/")
    for path in [path for path in release.rglob("*") if path.is_file()]:
        text = disguise(path.read_text(encoding="utf-8"))
        if left := next((name for name in own if name in text), None):
            sys.exit(f"{path.relative_to(release)} still names {left}")
        path.write_text(text, encoding="utf-8")
        os.renames(path, release / disguise(str(path.relative_to(release))))


def _write_lines(path, lines):
    path.write_text("".join(f"{line}\n" for line in lines))


def _write_json(path, value):
    path.write_text(json.dumps(value, indent=2) + "\n")


if __name__ == "__main__":
    main()
