"""Today's service starts on a release's database and home folder, under that release's installed hooks."""

import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from afterwit.agents.command import is_our_hook_command
from afterwit.client.spool import Spool
from tests.releases.release import releases
from tests.releases.upgraded import DELETED_NOTE, column, recall, upgraded_service
from tests.support.processes import wait_until
from tests.support.service import PROJECT


@pytest.fixture(scope="module", params=releases(), ids=str)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def service(release, server_url, tmp_path_factory):
    with upgraded_service(release, server_url, tmp_path_factory.mktemp("upgrade").resolve()) as running:
        yield running


@pytest.mark.parametrize("mode", ["text", "vector", "hybrid"])
def test_every_live_memory_and_turn_is_recalled_and_no_retired_memory(release, service, mode):
    projects = {session["id"]: session["project"] for session in release.records("session")}
    turns = [turn | {"project": projects[turn["session_id"]]} for turn in release.records("turn")]
    records = release.records("memory", "sighting", "turn", user_home=service.folder)
    wordings = {each["id"]: each for each in records}
    for item in [*release.live_memories(), *turns]:
        # Among all sources, a passage may stand for the turn that it quotes.
        found = recall(service, item["content"], item["project"], mode=mode, sources=[item["record"]])
        (hit,) = (hit for hit in found if hit["id"] == item["id"])
        stored = wordings[hit["wording_id"]]
        assert (hit["content"], hit["metadata"]) == (stored["content"], stored["metadata"])
    for memory in release.records("memory"):
        if memory["status"] != "live":
            found = recall(service, memory["content"], memory["project"], mode=mode)
            assert memory["id"] not in [hit["id"] for hit in found]


def test_a_repeat_of_a_released_memory_is_known_and_its_fix_is_offered_on_the_same_error(release, service):
    again = {"content": "The gateway is at 10.0.9.1.", "type": "FACT", "project": PROJECT}
    assert service.http.post("/api/learnings", json=again).json()["status"] == "skipped"

    (fix,) = (memory for memory in release.live_memories() if memory["type"] == "ERROR_FIX")
    error = next(event["text"] for event in release.records("event") if event["ending"] == "failed")
    payload = {"session_id": "today", "hook_event_name": "PostToolUseFailure", "tool_name": "Bash"}
    payload |= {"tool_input": {"command": "pytest"}, "error": f"Exit code 1\n{error}"}
    call = {"host": "claude", "place": {"project": PROJECT}, "key": "today", "at": 4e9, "payload": payload}
    assert fix["id"][:8] in service.http.post("/api/hooks", json=call).json()["output"]


def test_the_jobs_that_were_queued_are_done(service):
    wait_until(lambda: not column(service, "SELECT kind FROM jobs WHERE run_at <= now()"))
    # A job that is running has an attempt too; one that fails keeps it.
    wait_until(lambda: not column(service, "SELECT kind FROM jobs WHERE attempts > 0"))
    unembedded = "SELECT text FROM entries WHERE id NOT IN (SELECT entry_id FROM vectors)"
    wait_until(lambda: not column(service, unembedded))
    assert column(service, "SELECT length - learned_up_to FROM dialogues WHERE session_id = 'trip'") == [0]


def test_a_colleagues_token_still_reaches_what_the_team_shared(release, service):
    headers = {"Authorization": f"Bearer {release.read('colleague.txt').strip()}"}
    answer = httpx.get(f"{service.url}/api/learnings?project={PROJECT}", headers=headers, trust_env=False)
    assert [(m["author"], m["content"]) for m in answer.json()["results"]] == [
        ("ben", "Staging is rebuilt every night at two.")
    ]


def test_an_erased_session_stays_erased(service):
    payload = {"session_id": "erased", "hook_event_name": "UserPromptSubmit", "prompt": "Bring me back."}
    call = {"host": "claude", "place": {"project": PROJECT}, "key": "late", "at": 1e9, "payload": payload}
    service.http.post("/api/hooks", json=call).raise_for_status()
    assert column(service, "SELECT id FROM sessions WHERE id = 'erased'") == []


def test_the_spooled_calls_and_their_transcript_arrive(service):
    assert Spool(service.home).entries() == []
    said = column(service, "SELECT text FROM events WHERE session_id = 'spooled' AND kind = 'prompt'")
    assert sorted(said) == ["Only the transcript holds these words.", "Почему падает the nightly report?"]
    (fix,) = recall(service, "KeyError", str(service.folder / "shop"), types=["ERROR_FIX"])
    assert "KeyError: 'REGION'" in fix["content"]
    assert Spool(service.home).take_owed_start("spooled")


def test_the_notes_are_as_they_were_and_the_mirror_knows_which_side_has_changed(release, service):
    folder = service.home / "notes"
    service.http.post("/api/notes/sync").raise_for_status()
    for note in (note for note in release.records("note") if note["path"] != DELETED_NOTE):
        before, now = release.files("notes")[note["path"]], (folder / note["path"]).read_text("utf-8")
        # A file that was behind its note is left to a queued job.
        assert now == before if before.endswith(note["text"]) else now.endswith(note["text"])
        assert (
            service.http.get("/api/notes/get", params={"path": note["path"]}).json()["text"] == note["text"]
        )
    assert "третьем этаже" in recall(service, "кофе-машина", None, sources=["note"])[0]["content"]

    # Deleted by hand while the service was down; without the mirror's state it would be written again.
    assert not (folder / DELETED_NOTE).exists()
    assert service.http.get("/api/notes/get", params={"path": DELETED_NOTE}).status_code == 404


def test_a_summary_file_is_not_taken_for_an_edit_until_it_is_one(release, service):
    def summary():
        return service.http.get("/api/conversations/trip/context").json()["summary"]

    (name,) = release.files("conversations")
    file = service.home / "conversations" / name
    assert "Ana flies to Oslo for a wedding." in summary()
    assert column(service, "SELECT edits_seen FROM summaries WHERE session_id = 'trip'") == [[]]
    file.write_text(release.files("conversations")[name].replace("a wedding", "a concert"))
    assert "Ana flies to Oslo for a concert." in summary()


def test_every_hook_command_that_a_release_installed_still_captures(release, service):
    commands = json.loads(release.read("hook-commands.json", service.folder))
    hooks = {f"{host} {event}": command for host in commands for event, command in commands[host].items()}

    def fire(name):
        host, event = name.split()
        payload = {"hook_event_name": event, "session_id": name, "conversation_id": name, "prompt": name}
        env = {"HOME": str(service.user_home), "PATH": os.defpath}
        if host == "plugin":
            env |= {"AFTERWIT_HOME": str(service.home), "CLAUDE_PLUGIN_ROOT": str(release.folder / "plugin")}
        done = subprocess.run(
            ["/bin/sh", "-c", hooks[name]],
            input=json.dumps({**payload, "cwd": str(service.folder)}).encode(),
            env=env,
            capture_output=True,
        )
        return done.returncode, done.stderr

    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(fire, hooks)) == {(0, b"")}
    service.settle()

    assert set(hooks) - set(column(service, "SELECT id FROM sessions")) == set()
    prompts = column(service, "SELECT text FROM events WHERE kind = 'prompt' AND text = session_id")
    assert sorted(prompt.split()[0] for prompt in prompts) == sorted(commands)
    # So that `install` replaces them and `uninstall` removes them.
    assert all(
        is_our_hook_command(command) for name, command in hooks.items() if not name.startswith("plugin")
    )
