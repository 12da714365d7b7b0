"""What releases have stored since 0.2.0 still acts: triggers, guards, pairs, passages and followed files."""

import json
import os
import subprocess

import pytest

from afterwit.client.checkouts import CheckoutChange
from afterwit.client.project import find_workspace
from afterwit.client.shared_file import SHARED_FILE
from afterwit.client.spool import Spool
from afterwit.install.hosts import INSTALLERS
from afterwit.install.installation import Installation
from tests.releases import laptop
from tests.releases.release import AUTO_MEMORY_FILE, releases
from tests.releases.upgraded import column, recall, upgraded_service
from tests.support.processes import wait_until
from tests.support.service import PROJECT, Agent, told

TILL = "github.com/acme/till"


@pytest.fixture(scope="module", params=releases(since="0.2.0"), ids=str)
def release(request):
    return request.param


@pytest.fixture(scope="module")
def service(release, server_url, tmp_path_factory):
    with upgraded_service(release, server_url, tmp_path_factory.mktemp("lessons").resolve()) as running:
        yield running


class Client:
    """What `Agent` needs of an API, over HTTP."""

    def __init__(self, service):
        self.http = service.http

    def ok(self, method, path, body=None, **params):
        return self.http.request(method, path, json=body, params=params).raise_for_status().json()

    def agent(self, session_id, project=PROJECT):
        return Agent(self, session_id, {"project": project})

    def contents(self, project=PROJECT, **params):
        found = self.ok("GET", "/api/learnings", project=project, **params)["results"]
        return {memory["content"]: memory["id"] for memory in found}


@pytest.fixture
def client(service):
    return Client(service)


@pytest.mark.parametrize(
    ("kind", "act", "words"),
    [
        ("task", lambda agent: agent.prompt("Please add a discount code"), "rounded down"),
        ("file", lambda agent: agent.reads("migrations/0042_tax.sql"), "never edited"),
        ("command", lambda agent: agent.passes("cd web && make fonts"), "takes an hour"),
        ("error", lambda agent: agent.fails("./serve", "OSError: libvips.so.42 is missing"), "Thumbnails"),
        ("always", lambda agent: agent.start(), "Money is kept in cents"),
    ],
)
def test_each_kind_of_trigger_still_fires(service, client, kind, act, words):
    assert words in told(act(client.agent(kind)))
    fired = (
        "SELECT trigger FROM injected_items JOIN injections i ON i.id = injection_id WHERE i.session_id = %s"
    )
    assert kind in column(service, fired, kind)


def test_a_guard_still_asks(client):
    reply = client.agent("guarded").is_about_to_run("./reset_db.sh --all")["hookSpecificOutput"]
    assert reply["permissionDecision"] == "ask"
    assert "empties the shared database" in reply["permissionDecisionReason"]


def test_a_held_lesson_is_still_held(release, client):
    (held,) = (memory for memory in release.records("memory") if memory["status"] == "held")
    listed = client.ok("GET", "/api/inbox")["held"]
    assert [(each["id"], each["review_reason"]) for each in listed] == [(held["id"], held["review_reason"])]
    assert "--no-verify" not in told(client.agent("wary").prompt(held["content"]))


def test_an_open_pair_is_still_open_and_a_settled_one_stays_settled(client):
    pairs = client.ok("GET", "/api/pairs", project=PROJECT)["results"]
    sides = [(pair["older"]["content"], pair["newer"]["content"]) for pair in pairs]
    assert ("Use Sentry for error tracking.", "Use Rollbar for error tracking.") in sides
    assert [
        pair for pair in sides if any(word in pair[0] and word in pair[1] for word in ("payments", "mail"))
    ] == []
    assert "Use Stripe for card payments." in client.contents(status="superseded")
    assert {"Use Postmark for sending mail.", "Use Mailgun for sending mail."} <= client.contents().keys()


def test_a_lesson_about_deleted_code_is_still_outdated(client):
    outdated = client.ok("GET", "/api/inbox", project=PROJECT)["outdated"]
    assert [memory["content"] for memory in outdated] == ["Cards are sorted by their rank."]


def test_every_passage_is_still_found(release, service):
    projects = {session["id"]: session["project"] for session in release.records("session")}
    passages = release.records("passage")
    assert passages
    for passage in passages:
        found = recall(service, passage["content"], projects[passage["session_id"]], sources=["passage"])
        assert any(hit["content"].endswith(passage["content"]) for hit in found)


def test_a_session_in_two_repositories_goes_on_in_the_same_parts(release, service, client):
    parts = {each["id"]: each["project"] for each in release.records("session") if "roaming" in each["id"]}
    assert sorted(parts.values()) == ["github.com/acme/docs", PROJECT]
    for project in parts.values():
        client.agent("roaming", project).passes("make again")
    assert set(column(service, "SELECT session_id FROM events WHERE text = 'make again'")) == set(parts)


def test_the_last_steps_can_still_be_undone(client):
    id = client.contents(status="forgotten")["Lunch is at noon."]
    for expected in (("live", 5), ("live", 3)):
        client.ok("POST", "/api/undo")
        memory = client.ok("GET", f"/api/learnings/{id}")
        assert (memory["status"], memory["importance"]) == expected


def test_the_queued_jobs_leave_what_they_were_queued_for(service, client):
    assert "Parcels leave at four." in client.contents("github.com/acme/depot")
    assert column(service, "SELECT id FROM passages WHERE session_id = 'imported'")
    wait_until(lambda: "print a label" in column(service, "SELECT task FROM task_vectors"))
    assert "Is the lint clean?" in column(service, "SELECT content FROM turns WHERE session_id = 'midway'")


def test_the_shared_file_is_still_followed_and_its_lessons_keep_their_ids(service, client):
    before = client.contents(TILL)
    text = (service.folder / "till" / SHARED_FILE).read_text("utf-8") + "- Tills are counted at six.\n"
    client.agent("follower", TILL).start(shared_file={"text": text, "size": len(text)})
    service.settle()

    after = client.contents(TILL)
    assert after.keys() - before.keys() == {"Tills are counted at six."}
    assert before.items() <= after.items()
    assert "Floats lose cents" in told(client.agent("refunds", TILL).reads("refunds/card.py"))


def test_a_shared_file_that_a_release_wrote_is_read_whole(service, client):
    text = (service.folder / "till" / SHARED_FILE).read_text("utf-8")
    read = client.ok("POST", "/api/shared-file/accept", {"project": "clone", "file": {"text": text}})
    assert read == {"lessons": 3, "held": 0, "problems": []}
    assert "cash drawer" in told(client.agent("jammed", "clone").fails("./sell", "Error: EBUSY: drawer"))


def test_deleting_an_auto_memory_file_still_removes_its_memory(service, client):
    assert [content for content in client.contents(TILL) if "named pipe" in content]
    (service.folder / AUTO_MEMORY_FILE).unlink()
    till = laptop.make_checkout(service.folder / "till", f"https://{TILL}")
    laptop.open_session(service.home, till, "tidy").fire("SessionStart")
    service.settle()
    assert [content for content in client.contents(TILL) if "named pipe" in content] == []


def test_the_rest_of_a_killed_sessions_transcript_arrives_without_its_private_value(service):
    said = column(service, "SELECT text FROM events WHERE session_id = 'killed' AND text LIKE 'No hook%%'")
    assert said == ["No hook saw that [REDACTED] was refused."]


def test_a_recorded_checkout_is_known_under_another_remote(release, tmp_path):
    home = release.unpack_home(tmp_path)
    (record,) = release.files("spool/repositories")
    moved = laptop.make_checkout(tmp_path / "moved", "https://github.com/acme/register")
    made_at = int(record.partition("-")[0])
    os.utime(moved / ".git/description", ns=(made_at, made_at))
    change = CheckoutChange(Spool(home), find_workspace(str(moved)))
    assert change.moves == [(TILL, "github.com/acme/register")]


def test_every_mcp_entry_that_a_release_installed_still_serves(release, service):
    entries = json.loads(release.read("mcp-entries.json", service.folder))
    assert entries
    search = {"name": "search_memory", "arguments": {"query": "Redis", "project": PROJECT}}
    request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": search})
    for entry in entries.values():
        env = {"HOME": str(service.user_home), **entry["env"]}
        command = [entry["command"], *entry["args"]]
        done = subprocess.run(command, input=request, env=env, capture_output=True, text=True, check=True)
        assert "port 6379" in json.loads(done.stdout)["result"]["content"][0]["text"]


def test_uninstall_removes_all_that_a_release_installed(release, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("AFTERWIT_HOME", str(release.unpack_home(tmp_path)))
    for installer in INSTALLERS.values():
        removal = Installation(installer, None).remove()
        assert removal.files and not removal.left
        assert [file for file in removal.files if file.exists() and "afterwit" in file.read_text()] == []
