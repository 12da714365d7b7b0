import hashlib
from functools import partial
from types import SimpleNamespace

import pytest

from afterwit import limits
from afterwit.admin.erasure import erase_memory, erase_project
from afterwit.agents.claude.auto_memory import MemoryFolder
from afterwit.agents.claude.memory_files import FolderSync, read_text
from afterwit.client.spool import Spool
from afterwit.domain.identity import Workspace
from afterwit.errors import TooLarge
from afterwit.extract.memory_files import parse_items
from afterwit.memories import curation, memory_file_sync
from afterwit.memories.memory_file_sync import is_loaded_by
from tests.support.service import PROJECT

STAGING = "The staging database listens on 10.0.7.1, behind the office VPN."
ROUNDING = "Invoices are rounded half to even, since accounting demands it."
LAPTOP = Workspace(PROJECT, machine="laptop")


def one_fact(body):
    description = "Where the staging database is, and how to reach it from here"
    return f"---\nname: staging\ndescription: {description}\nmetadata:\n  type: project\n---\n{body}\n"


def send(api, text, name="staging.md", source=None, **auto):
    body = {"project": PROJECT, "name": name, "source": source or name, "text": text}
    api.ok("POST", "/api/memory-files", {**body, "auto_memory": {"loaded_on": "laptop", **auto}})


def contents(api):
    return sorted(memory["content"] for memory in api.learnings())


def only_draft(api):
    (memory,) = api.learnings()
    return curation.resolve_id(api.runtime, api.caller, memory["id"]).draft


def test_a_file_is_one_memory_that_follows_its_changes_and_its_deletion(api):
    for body in (STAGING, STAGING.replace("7.1", "9.1"), STAGING):
        send(api, one_fact(body))
        assert contents(api) == [body]
    assert only_draft(api).written_by == "agent"
    send(api, "")
    assert contents(api) == []


def test_only_claude_code_on_that_machine_loads_it_and_only_while_auto_memory_is_on(api):
    send(api, one_fact(STAGING))
    draft = only_draft(api)
    assert is_loaded_by(draft, "claude", LAPTOP)
    assert not is_loaded_by(draft, "codex", LAPTOP)
    assert not is_loaded_by(draft, "claude", Workspace(PROJECT, machine="desktop"))
    send(api, one_fact(STAGING), loaded_on="")
    assert not is_loaded_by(only_draft(api), "claude", LAPTOP)


def test_a_correction_is_not_in_the_file_and_outlives_it(api):
    send(api, one_fact(STAGING))
    api.ok("POST", f"/api/learnings/{api.learnings()[0]['id']}/correct", {"content": ROUNDING})
    assert not is_loaded_by(only_draft(api), "claude", LAPTOP)
    for text in (one_fact(STAGING), ""):
        send(api, text)
        assert contents(api) == [ROUNDING]


def test_a_forgotten_memory_stays_forgotten_when_its_file_changes_or_returns(api):
    send(api, one_fact(STAGING))
    api.ok("DELETE", f"/api/learnings/{api.learnings()[0]['id']}")
    for text in (one_fact(STAGING), one_fact("Reach staging through the VPN."), "", one_fact(STAGING)):
        send(api, text)
        assert contents(api) == []


def test_a_pin_moves_to_the_changed_fact(api):
    send(api, one_fact(STAGING))
    api.ok("PUT", f"/api/learnings/{api.learnings()[0]['id']}/pin")
    send(api, one_fact(STAGING.replace("7.1", "9.1")))
    assert [(memory["pinned"], "9.1" in memory["content"]) for memory in api.learnings()] == [(True, True)]


def test_a_line_stays_while_any_machines_file_has_it(api):
    for source in ("laptop", "desktop"):
        send(api, f"- {STAGING}\n- {ROUNDING}\n", "MEMORY.md", source)
    send(api, f"- {ROUNDING}\n", "MEMORY.md", "laptop")
    assert len(contents(api)) == 2
    send(api, f"- {ROUNDING}\n", "MEMORY.md", "desktop")
    assert contents(api) == [ROUNDING]


def test_the_index_holds_no_memory_but_a_note_in_it_does():
    index = (
        "# Index\n\n> One line an entry.\n\n- [Staging](staging.md) — where\n- [Rounding](round.md) — how\n"
    )
    assert parse_items(index, "MEMORY.md", is_auto_memory=True) == []
    (item,) = parse_items(f"{index}- {ROUNDING}\n", "MEMORY.md", is_auto_memory=True)
    assert ROUNDING in item.content


def test_what_an_import_without_sources_stored_is_not_doubled(api):
    for item in parse_items(one_fact(STAGING), "staging.md"):
        key = f"markdown:{hashlib.sha256(item.content.encode()).hexdigest()}"
        api.remember(item.content, origin="import", dedup="strict", key=key, metadata={"file": "staging.md"})
    assert len(contents(api)) == 2
    send(api, one_fact(STAGING))
    assert contents(api) == [STAGING] and is_loaded_by(only_draft(api), "claude", LAPTOP)


def test_an_erased_memory_is_not_taken_up_again(api):
    send(api, one_fact(STAGING))
    erase_memory(api.runtime, api.caller, api.learnings()[0]["id"])
    send(api, one_fact(STAGING))
    assert contents(api) == []
    erase_project(api.runtime, api.caller, PROJECT)
    send(api, one_fact(ROUNDING), modified_at="2025-01-01T00:00:00Z")
    assert contents(api) == []


def test_a_file_counts_as_the_write_up_of_the_session_that_wrote_it_and_of_no_other(api):
    writer, bystander = api.agent(), api.agent()
    for agent in (writer, bystander):
        agent.prompt("Work on the totals.")
        agent.prompt("No, round them half to even.")
    writer.edits("memory/staging.md", "", ROUNDING)
    for agent, body in ((bystander, STAGING), (writer, ROUNDING)):
        send(api, one_fact(body), running_session=agent.id)
        agent.end()
    assert only_draft(api).session_id == writer.id
    assert api.ok("POST", "/api/review", {"project": PROJECT})["sessions"] == [bystander.id]


def test_triggers_are_derived_from_the_text(api):
    send(api, one_fact("Run `alembic upgrade head` after you change `shop/models.py`."))
    assert only_draft(api).triggers.files == ("shop/models.py",)


CLEAN = one_fact("Tip at the café,\nin coins.\n\n**Why:** it takes no cards.\n**How to apply:** daily.")


@pytest.mark.parametrize(
    "raw",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \n").rstrip().encode(),
        CLEAN.replace(" ", "\xa0").encode(),
    ],
    ids=["BOM", "UTF-16", "CR", "trailing spaces", "no-break spaces"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, raw):
    (path := tmp_path / "staging.md").write_bytes(raw)
    (item,) = parse_items(read_text(str(path)), path.name, is_auto_memory=True)
    assert item.content == "Tip at the café, in coins.\nWhy: it takes no cards.\nHow to apply: daily."
    assert item.context.startswith("staging: Where the staging database is")


def test_a_file_over_the_limit_is_named_and_keeps_the_memories_that_it_gave(api, tmp_path):
    (folder := tmp_path / "memory").mkdir()
    follower = FolderSync(Spool(str(tmp_path / "home")), MemoryFolder(str(folder), is_loaded=True))
    client = SimpleNamespace(post=partial(api.ok, "POST"))

    def save_and_send(fact, size):
        (folder / "staging.md").write_text(one_fact(fact).ljust(size))
        (change,) = follower.list_changes(PROJECT)
        follower.send(client, change)

    save_and_send(STAGING, limits.AUTO_MEMORY_FILE_BYTES)
    with pytest.raises(TooLarge, match=r"staging\.md is 262,145 bytes and the limit is 256 KB"):
        save_and_send(ROUNDING, limits.AUTO_MEMORY_FILE_BYTES + 1)
    assert contents(api) == [STAGING]
    assert list(follower.list_changes(PROJECT)) == []
    save_and_send(ROUNDING, 0)
    assert contents(api) == [ROUNDING]


def test_a_file_with_too_many_items_is_refused_and_keeps_the_memories_that_it_gave(api):
    send(api, STAGING)
    text = "".join(f"- Job {n} needs its own queue.\n" for n in range(limits.AUTO_MEMORY_FILE_ITEMS + 1))
    body = {"project": PROJECT, "name": "staging.md", "source": "staging.md", "text": text}
    response = api.post("/api/memory-files", json={**body, "auto_memory": {}})
    assert response.status_code == 413 and "staging.md has 501 items and the limit is 500" in response.text
    assert contents(api) == [STAGING]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_with_too_many_lines_is_refused_and_keeps_the_memories_that_it_gave(api, line_end):
    send(api, STAGING + line_end * limits.MEMORY_FILE_LINES)
    text = ROUNDING + line_end * (limits.MEMORY_FILE_LINES + 1)
    body = {"project": PROJECT, "name": "staging.md", "source": "staging.md", "text": text}
    response = api.post("/api/memory-files", json=body)
    assert response.status_code == 413 and "more than 100,000 lines" in response.text
    assert contents(api) == [STAGING]


def test_only_the_new_items_of_a_long_file_take_requests(api, monkeypatch):
    monkeypatch.setattr(memory_file_sync, "_ITEMS_PER_REQUEST", 2)
    facts = [f"{subject} matter." for subject in ("Invoices", "Logos", "Backups", "Fonts", "Maps", "Emails")]

    def count_requests(facts):
        offsets = [0]
        body = {"project": PROJECT, "name": "a.md", "source": "a", "text": "\n\n".join(facts)}
        while offsets[-1] is not None:
            offsets.append(
                api.ok("POST", "/api/memory-files", {**body, "offset": offsets[-1]})["next_offset"]
            )
        return len(offsets) - 1

    assert (count_requests(facts[:5]), count_requests(facts)) == (3, 1)
    assert contents(api) == sorted(facts)
