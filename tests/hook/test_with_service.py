"""Real hooks, the real sender and a real service."""

import json
import os
import time
from datetime import UTC, datetime

from afterwit.client import pauses
from afterwit.client.home import socket_path
from afterwit.client.spool import CALL, SEND, Spool
from afterwit.install.rehearsal import told
from tests.support.hooks import Hooks, prompt_line, python39
from tests.support.processes import Service, free_port, wait_until

PNPM = "Always use pnpm in this repository, never npm."
TABS = "From now on, always indent Makefiles with tabs."


def contents(memories):
    return " ".join(memory["content"] for memory in memories)


def test_a_fix_is_learned_and_offered_on_the_same_failure(service, live, project, learned):
    live.fix_a_failure()
    assert len(learned(project, "ERROR_FIX")) == 1
    assert 'row["price"]' in told(Hooks(service.home, project).fails("KeyError: 'PRICE'"))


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


def test_a_memory_whose_file_has_gone_is_marked_at_the_next_start(service, live, project, learned):
    live.fix_a_failure()
    assert [memory["stale"] for memory in learned(project, "ERROR_FIX")] == [False]
    (project / "cart.py").unlink()
    Hooks(service.home, project).fire("SessionStart")
    assert [memory["stale"] for memory in learned(project, "ERROR_FIX")] == [True]


def test_damaged_spool_entries_hold_up_no_other_and_are_reported(service, hooks, project, learned):
    hooks.fix_a_failure()
    spool = Spool(service.home)
    for kind, data in [(CALL, b"{cut off"), (SEND, b""), (SEND, b'{"host": "other"}'), (CALL, b"[]")]:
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
    wait_until(lambda: not service.process.children())


def test_a_socket_that_was_cleaned_away_comes_back(service, live, project, learned):
    os.unlink(socket_path(service.home))
    wait_until(lambda: os.path.exists(socket_path(service.home)))
    live.fix_a_failure()
    assert len(learned(project, "ERROR_FIX")) == 1


def test_a_remote_service_gets_what_it_missed_and_the_transcript(service, tmp_path, project, learned):
    hooks = Hooks(tmp_path / "laptop", project, python39(), AFTERWIT_TOKEN=service.token)
    hooks.env["AFTERWIT_URL"] = f"http://127.0.0.1:{free_port()}"
    hooks.fix_a_failure()
    assert len(hooks.spooled()) == 3
    hooks.env["AFTERWIT_URL"] = service.url
    hooks.user_says(PNPM)
    hooks.fire("Stop")
    wait_until(lambda: not Spool(hooks.home).entries())
    assert "pnpm" in contents(learned(project))
    assert 'row["price"]' in told(hooks.fails("KeyError: 'PRICE'"))
    assert sorted(path.name for path in hooks.home.iterdir()) == ["logs", "spool"]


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
    assert 'prices["total"]' in second_session
    service.settle()
    assert everything() == before and list(scratch.iterdir()) == []
