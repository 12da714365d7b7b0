"""Real hooks, the real sender and a real service."""

import json
import os
import random
import re
import time
import uuid
from datetime import UTC, datetime
from pathlib import Path

import pytest

from afterwit.agents.claude.simulation import get_injection
from afterwit.agents.command import build_hook_command
from afterwit.client import pauses
from afterwit.client.home import get_socket_path
from afterwit.client.spool import CALL, SEND, Spool
from afterwit.client.spool_erasure import erase_spooled
from afterwit.hook import sender
from afterwit.redaction import redact_name
from benchmarks.credentials import make
from tests.support.hooks import Hooks, prompt_line, python39
from tests.support.processes import Service, wait_until
from tests.support.tools import REPOSITORY

PNPM = "Always use pnpm in this repository, never npm."
TABS = "From now on, always indent Makefiles with tabs."


def contents(memories):
    return " ".join(memory["content"] for memory in memories)


def test_a_fix_is_learned_and_offered_on_the_same_failure(service, live, project, learned):
    live.fix_a_failure()
    assert len(learned(project, "ERROR_FIX")) == 1
    assert 'row["price"]' in get_injection(Hooks(service.home, project).fails("KeyError: 'PRICE'"))


def test_nul_surrogates_and_colours_are_cleaned_and_kept(live, project, learned):
    error = "Exit code 1\n\x1b[31mKeyError\x1b[0m: 'Цена'\x00 \ud83d"
    payload = live.payload("PostToolUseFailure", tool_input={"command": "pytest"}, error=error)
    live.feed("PostToolUseFailure", json.dumps(payload).encode())
    edit = {"file_path": f"{project}/cart.py", "old_string": "Цена", "new_string": "цена"}
    live.fire("PostToolUse", tool_name="Edit", tool_input=edit)
    live.fire("PostToolUse", tool_input={"command": "pytest"}, tool_response={"stdout": "1 passed"})
    assert "KeyError: 'Цена'" in contents(learned(project, "ERROR_FIX"))


def test_the_service_ignores_its_own_ignored_folders(service, learned):
    folder = service.folder / "ignored" / "shop"
    folder.mkdir(parents=True)
    hooks = Hooks(service.home, folder)
    hooks.fix_a_failure()
    hooks.user_says(PNPM)
    hooks.fire("Stop")
    assert learned(folder) == []


def test_once_nothing_is_pending_the_transcript_has_been_learned_from(live, project, learned):
    live.user_says(PNPM)
    live.fire("PreCompact")
    assert "pnpm" in contents(learned(project))


def test_a_half_written_line_is_sent_once_it_is_whole(live, project, learned):
    live.user_says(PNPM)
    line = prompt_line(TABS, live.session_id, project, "2026-03-01T10:05:00Z") + "\n"
    with live.transcript.open("a") as file:
        print(line[:150], end="", file=file, flush=True)
        live.fire("Stop")
        assert "tabs" not in contents(learned(project))
        file.write(line[150:])
    live.fire("SessionEnd")
    assert "tabs" in contents(learned(project))


def test_one_sender_serves_turn_after_turn_and_is_replaced_if_it_dies(service, live, project, learned):
    def find_sender():
        children = service.process.children()
        (found,) = [each for each in children if each.status() != "zombie" and "--local" in each.cmdline()]
        return found

    senders = []
    for rule in (PNPM, TABS, "Never push to the release branch."):
        if len(senders) == 2:
            senders[0].kill()
        live.user_says(rule)
        live.fire("Stop")
        assert rule.split()[-1] in contents(learned(project))
        senders.append(find_sender())
    assert senders[0] == senders[1] != senders[2]


def test_what_a_killed_session_left_is_sent_at_the_next_start(service, live, project, learned):
    live.fire("SessionStart")
    service.settle()
    live.user_says(PNPM)
    Hooks(service.home, project).fire("SessionStart")
    assert "pnpm" in contents(learned(project))


def test_what_was_said_during_a_pause_is_never_sent(service, live, project, learned):
    pauses.pause(str(service.home))
    live.user_says(PNPM, at=datetime.now(UTC).isoformat())
    pauses.resume(str(service.home))
    live.user_says(TABS, at=datetime.now(UTC).isoformat())
    live.fire("Stop")
    said = contents(learned(project))
    assert "tabs" in said and "pnpm" not in said


def test_a_session_whose_folder_is_ignored_midway_is_sent_no_further(
    service, live, project, tmp_path, learned
):
    """Codex names the folder only in its first line, and any session's start sends what others left."""

    def write(kind, **payload):
        with live.transcript.open("a") as file:
            line = {"timestamp": datetime.now(UTC).isoformat(), "type": kind, "payload": payload}
            print(json.dumps(line), file=file)

    laptop = Hooks(tmp_path / "laptop", project, AFTERWIT_URL=service.url, AFTERWIT_TOKEN=service.token)
    write("session_meta", id=live.session_id, cwd=str(project))
    write("event_msg", type="user_message", message=TABS)
    laptop.feed(
        "Stop",
        json.dumps(live.payload("Stop")).encode(),
        build_hook_command("stop", "codex", str(laptop.home)),
    )
    wait_until(lambda: not laptop.spool.entries())
    (laptop.home / "config.toml").write_text(f"ignored_folders = [{json.dumps(str(project))}]")
    write("event_msg", type="user_message", message=PNPM)
    laptop.fire("SessionStart", cwd=str(tmp_path))
    wait_until(lambda: not laptop.spool.entries())
    said = contents(learned(project))
    assert "tabs" in said and "pnpm" not in said


def test_names_that_hold_a_secret_are_redacted_alike_in_the_spool_and_by_the_service(service, home, tmp_path):
    secret = make("ghp_{a36}", random.Random(0))
    (project := tmp_path / secret / ".git").mkdir(parents=True)
    (project / "HEAD").write_text(f"ref: refs/heads/fix/{secret}")
    down, live = Hooks(home, project.parent), Hooks(service.home, project.parent)
    down.session_id = live.session_id = f"run-{uuid.uuid4()}/{secret}"
    down.fire("UserPromptSubmit", prompt=PNPM)
    (entry,) = down.spool.entries()
    assert secret not in Path(entry).read_text()
    live.spool.add(CALL, Path(entry).read_bytes())
    live.user_says(TABS)
    live.fire("Stop")
    service.settle()
    sessions = service.http.get("/api/sessions").json()["results"]
    (session,) = (each for each in sessions if each["id"].startswith(live.session_id[:40]))
    assert secret not in json.dumps(session) and session["branch"].startswith("fix/[REDACTED]")
    assert session["project"] == down.spooled()[0]["place"]["project"] == redact_name(str(project.parent))
    erase_spooled(down.spool, session_id=down.session_id)
    assert not down.spool.entries()


def test_a_memory_whose_file_has_gone_is_marked_at_the_next_start(service, live, project, learned):
    live.fix_a_failure()
    assert [memory["stale"] for memory in learned(project, "ERROR_FIX")] == [False]
    (project / "cart.py").unlink()
    Hooks(service.home, project).fire("SessionStart")
    assert [memory["stale"] for memory in learned(project, "ERROR_FIX")] == [True]


@pytest.mark.parametrize("kind", [CALL, SEND])
def test_damaged_spool_entries_hold_up_no_other_and_are_reported(service, hooks, project, learned, kind):
    """A power cut leaves a file empty, cut off, or filled with zeros."""
    hooks.fix_a_failure()
    spool = Spool(service.home)
    for data in (b"", b'{"host": "cla', bytes(300), b"[]", b'{"host": "other"}'):
        spool.add(kind, data)
    for call in hooks.spooled():
        spool.add(CALL, json.dumps(call).encode())
    assert len(learned(project, "ERROR_FIX")) == 1
    assert "could not be captured" in Hooks(service.home, project).fire("SessionStart")["systemMessage"]


def test_nine_sessions_leave_no_process_behind(service, project, learned):
    for _ in range(9):
        session = Hooks(service.home, project)
        session.fire("SessionStart")
        session.user_says(PNPM)
        session.fire("SessionEnd")
    assert [memory["times_seen"] for memory in learned(project, "USER_PREFERENCE")] == [9]
    wait_until(lambda: service.process.children() == [service.model_process])


def test_a_socket_that_was_cleaned_away_comes_back(service, live, project, learned):
    os.unlink(get_socket_path(service.home))
    wait_until(lambda: os.path.exists(get_socket_path(service.home)))
    live.fix_a_failure()
    assert len(learned(project, "ERROR_FIX")) == 1


def test_a_remote_service_gets_what_it_missed_and_the_transcript(service, tmp_path, project, learned):
    hooks = Hooks(tmp_path / "laptop", project, python39(), AFTERWIT_URL=service.url, AFTERWIT_TOKEN="old")
    hooks.fix_a_failure()
    assert len(hooks.spooled()) == 3
    hooks.env["AFTERWIT_TOKEN"] = service.token
    hooks.user_says(PNPM)
    hooks.fire("Stop")
    wait_until(lambda: not hooks.spool.entries())
    assert "pnpm" in contents(learned(project))
    assert 'row["price"]' in get_injection(hooks.fails("KeyError: 'PRICE'"))
    assert {path.name.partition("-")[0] for path in hooks.home.iterdir()} == {"logs", "spool"}


def test_a_wrong_token_is_reported_at_session_start(service, tmp_path, project):
    hooks = Hooks(tmp_path / "laptop", project, AFTERWIT_URL=service.url, AFTERWIT_TOKEN="revoked")
    assert "token" in hooks.fire("SessionStart")["systemMessage"]
    assert len(hooks.spooled()) == 1


def test_after_a_reboot_the_first_hook_starts_the_service_and_nothing_is_lost(
    tmp_path, database_url, project
):
    with Service(tmp_path, database_url).up(wait_for_model=False) as service:
        service.kill()
        hooks = Hooks(service.home, project, HF_HOME=os.environ["HF_HOME"])
        hooks.fix_a_failure()
        wait_until(lambda: service.run("status", check=False).code == 0 or time.sleep(0.5))
        service.settle()
        found = service.http.get("/api/learnings", params={"project": str(project), "type": "ERROR_FIX"})
        assert len(found.json()["results"]) == 1


def test_the_demo_tells_the_story_and_leaves_nothing(service):
    def everything():
        return service.http.get("/api/learnings", params={"all_projects": True, "limit": 1000}).json()

    service.settle()
    before = everything()
    scratch = service.folder / "demo"
    scratch.mkdir()
    story = service.run("demo", env={"TMPDIR": str(scratch)}).stdout
    second_session = story[story.index("Session 2") : story.index("Session 3")]
    assert "<afterwit-request>" in story[: story.index("Session 2")]
    assert second_session.count("PYTHONPATH=src") == 2 and "The code lives in src/" in second_session
    readme = (REPOSITORY / "README.md").read_text()
    request, told = re.findall(r"```text\n(.*?)```", readme, re.DOTALL)
    for shown in (request, told.partition("]")[2]):
        assert " ".join(shown.split()) in " ".join(story.split())
    service.settle()
    assert everything() == before and list(scratch.iterdir()) == []


def test_an_entry_that_is_erased_while_the_sender_waits_is_not_reported_as_lost(tmp_path, monkeypatch):
    spool = Spool(tmp_path)
    spool.add(SEND, json.dumps({"session_id": "erased", "place": {"project": "shop"}}).encode())
    monkeypatch.setenv("AFTERWIT_HOME", str(tmp_path))
    monkeypatch.setattr(os, "nice", lambda increment: 0)
    monkeypatch.setattr(time, "sleep", lambda seconds: erase_spooled(spool, project="shop"))
    sender.main()
    assert not spool.entries() and not spool.take_loss()
