"""Past sessions: what is kept of them, how it is found, and how it is read."""

import json
import re
from datetime import timedelta

import pytest

from afterwit.capture import event_windows
from afterwit.conversations.retention import prune_turns
from afterwit.domain.job_kinds import RECORD_PASSAGES
from afterwit.mcp.tools import Tools
from afterwit.store.runtime import jobs
from afterwit.text.budget import estimate_tokens
from tests.extract.session import ROOT, START, Session
from tests.support.chat import post, reconfigured
from tests.support.databases import new_user
from tests.support.processes import Service, wait_until
from tests.support.service import PROJECT, Api
from tests.support.traces import find_traces, make_marker


def send(api, session, id="first", days_later=0):
    day = f"{START + timedelta(days=days_later):%Y-%m-%d}"
    lines = [line.replace(f"{START:%Y-%m-%d}", day) for line in session.lines]
    place = {"project": PROJECT, "worktree": ROOT, "branch": "main"}
    body = {"host": "claude", "session_id": id, "place": place, "lines": lines, "final": True}
    api.ok("POST", "/api/transcripts", body)
    api.settle()


def fixing():
    session = Session().user("The invoice export is broken since Monday, please repair it.")
    session.say("I will run the exporter's tests.").fail("pytest -k walrus", "KeyError: 'VAT_CLASS'")
    session.say("The column was renamed upstream.").edit(
        'row["VAT_CLASS"]', 'row["vat"]', "billing/ledger.py"
    )
    return session.run("pytest -k walrus", "1 passed").say("It is repaired.")


def long_session(exchanges=12):
    session = Session()
    for n in range(exchanges):
        session.user(f"Please look into the ticket with the number T{n}x for me.")
        session.say(f"Reading about R{n}x. " * 20).run(f"grep C{n}x log.txt").say(f"Answer A{n}x. " * 200)
    return session


@pytest.fixture
def tools(api):
    def call(method, path, body=None, params=None):
        return api.ok(method, path, body, **(params or {}))

    return Tools(call, PROJECT)


def read(api, id, **params):
    return api.ok("GET", f"/api/history/{id}", **params)


def listed(api, **params):
    return [each["id"] for each in api.ok("GET", "/api/history", project=PROJECT, **params)["results"]]


def execute(api, query):
    with api.runtime.database.transaction() as tx:
        return tx.column(query.replace("{ours}", "org_id = %(org_id)s"), vars(api.caller))


def match_of(page):
    (part,) = (part for part in page["parts"] if part["is_match"])
    return part["content"]


def test_a_session_reads_as_its_prompt_its_work_and_its_answer(api):
    send(api, fixing())
    prompt, work, answer = read(api, "first")["parts"]
    assert (prompt["speaker"], work["speaker"], answer["content"]) == ("user", "work", "It is repaired.")
    assert work["content"].splitlines() == [
        "Said: I will run the exporter's tests.",
        "Failed: pytest -k walrus",
        "  Exit code 1",
        "  KeyError: 'VAT_CLASS'",
        "Said: The column was renamed upstream.",
        "Edited: billing/ledger.py",
        "Ran: pytest -k walrus",
        "  1 passed",
    ]


@pytest.mark.parametrize("query", ["pytest -k walrus", "VAT_CLASS", "ledger.py", "renamed upstream"])
def test_commands_errors_and_files_are_found_after_the_events_are_gone(api, query):
    send(api, fixing())
    assert execute(api, "DELETE FROM events WHERE {ours} RETURNING key")
    (found,) = (each for each in api.recall(query) if each["source"] == "passage")
    assert found["session_id"] == "first" and found["content"].startswith("Asked: The invoice export")
    assert query in match_of(read(api, found["id"][:8]))


def test_a_live_session_keeps_its_work_redacted_and_once(api):
    agent = api.agent()
    agent.prompt("Why does the nightly job fail?")
    agent.fails("psql postgres://app:hunter2hunter2@db/shop", "FATAL: too many connections")
    agent.stop("The pool is too small.")
    api.settle()
    agent.end()
    api.settle()
    (work,) = (part["content"] for part in read(api, agent.id[:8])["parts"] if part["speaker"] == "work")
    assert "too many connections" in work and "hunter2" not in work


def test_sessions_are_listed_newest_first_by_period_and_by_file(api):
    send(api, fixing())
    send(api, Session().user("Make the cart's total right.").edit().say("Done."), "second", days_later=3)
    post(api, "a-chat", "Hello")
    assert listed(api) == ["second", "first"]
    assert (listed(api, since="2026-03-02"), listed(api, until="2026-03-02")) == (["second"], ["first"])
    for file in (
        "billing/ledger.py",
        "./billing/ledger.py",
        "ledger.py",
        "billing/",
        f"{ROOT}/billing/ledger.py",
    ):
        assert listed(api, file=file) == ["first"]
    assert listed(api, file="edger.py") == listed(api, file="%") == []
    assert (listed(api, limit=1), listed(api, offset=1)) == (["second"], ["first"])


def test_following_the_hints_reads_a_long_session_whole_in_small_pages(api, tools):
    send(api, long_session())
    assert re.search(
        r"session first, 2026-03-01 .*branch main.*T0x", tools.call("list_history", until="2026-03-01")
    )
    pages = [tools.call("read_session", id="first")]
    while hint := re.search(r'Next: read_session\(id="(\w+)", offset=(\d+)\)', pages[-1]):
        pages.append(tools.read_session(hint[1], int(hint[2])))
    assert len(pages) > 3 and max(map(estimate_tokens, pages)) < 3000
    assert re.findall(r"\bA(\d+)x", "".join(pages)) == [str(n) for n in range(12) for _ in range(200)]
    assert re.findall(r"grep C(\d+)x", "".join(pages)) == [str(n) for n in range(12)]
    assert api.get("/api/history/first", params={"offset": 999}).status_code == 422


def test_a_memory_opens_where_it_came_from(api):
    session = long_session(4).user("Now the cart's total, which is one too low.")
    session.fail().edit().run("sh check.sh", "ok").say("Mended.")
    send(api, session.user("Next, the release.").run("make dist SIGN=quokka").say("Released. " * 900))
    (fix,) = api.learnings(type="ERROR_FIX")
    assert "Edited: cart.py" in match_of(read(api, fix["id"]))
    lesson = api.remember("A release needs `make dist SIGN=quokka`.", session_id="first")
    assert "SIGN=quokka" in match_of(read(api, lesson["id"]))
    alone = api.get(f"/api/history/{api.remember('The gateway is at 10.0.9.1.')['id']}")
    assert alone.status_code == 404 and "came from no session" in alone.text


def test_nobody_else_lists_or_reads_a_session(api):
    send(api, fixing())
    ids = ["first", *(part["id"] for part in read(api, "first")["parts"])]
    with Api(api.runtime, new_user(api.runtime.database)) as other:
        assert listed(other) == [] and {other.get(f"/api/history/{id}").status_code for id in ids} == {404}


def test_sending_again_or_forking_adds_no_passage(api):
    send(api, fixing())
    before = read(api, "first")
    send(api, fixing())
    send(api, fixing(), "fork")
    assert read(api, "first") == before and read(api, "fork")["parts"] == []


def test_an_exchange_that_spans_windows_is_cut_as_if_read_at_once(api, monkeypatch):
    session = Session().user("Please go through all of the logs, one after another.")
    for n in range(90):
        session.run(f"grep -c 'pattern number {n}' /var/log/shop/{n}.log")
    send(api, session)
    monkeypatch.setattr(event_windows, "_WINDOW", 110)
    monkeypatch.setattr(event_windows, "_MARGIN", 25)
    send(api, session, "second", days_later=1)
    query = "SELECT request || content FROM passages WHERE {ours} AND session_id = '%s' ORDER BY created_at"
    assert execute(api, query % "first") == execute(api, query % "second")


def test_a_session_stored_without_passages_gains_them(api):
    send(api, fixing())
    assert execute(api, "DELETE FROM passages WHERE {ours} RETURNING id")
    with api.runtime.database.transaction() as tx:
        jobs.enqueue(tx, api.caller, RECORD_PASSAGES, "first")
    api.settle()
    assert listed(api, file="ledger.py") == ["first"] and len(read(api, "first")["parts"]) == 3


def test_passages_go_with_the_turns_when_those_expire(api):
    send(api, fixing())
    assert execute(api, "UPDATE passages SET created_at = '2020-01-01' WHERE {ours} RETURNING id")
    prune_turns(reconfigured(api, turn_days=2000).runtime)
    assert [part["speaker"] for part in read(api, "first")["parts"]] == ["user", "assistant"]
    assert api.recall("walrus", sources=["passage"]) == []


def test_erasing_the_session_leaves_nothing_of_its_work(api):
    send(api, fixing().user("Once more.").run(f"echo {(marker := make_marker())}"))
    api.ok("DELETE", "/api/sessions/first")
    assert not find_traces(api.runtime, marker) and api.get("/api/history/first").status_code == 404


def test_no_passage_of_a_fork_quotes_its_erased_parent(api):
    session = (
        Session().user(f"Please plan the move to the new host, {(marker := make_marker())}.").say("Shall I?")
    )
    send(api, session)
    send(api, session.user("Yes.").run("make move").say("Moved."), "fork")
    execute(api, "DELETE FROM events WHERE {ours} RETURNING key")
    api.ok("DELETE", "/api/sessions/first")
    api.settle()
    assert [each["content"] for each in api.recall("move", sources=["passage"])] == [
        "Asked: Yes.\nRan: make move"
    ]
    assert "passages" not in find_traces(api.runtime, marker)


def test_erasing_a_memory_takes_its_secret_out_of_the_commands(api):
    send(api, Session().user("Log in to the staging host.").run("login --pin xq7kz93mfa").say("Done."))
    memory = api.remember("The staging pin is xq7kz93mfa.")
    api.ok("POST", f"/api/learnings/{memory['id']}/erase")
    api.settle()
    assert not find_traces(api.runtime, "xq7kz93mfa") and "login --pin" in json.dumps(read(api, "first"))


def test_passages_move_with_their_project(api):
    send(api, fixing())
    api.remember("The gateway is at 10.0.9.1.", project="renamed")
    api.ok("POST", "/api/projects/move", {"old": PROJECT, "new": "renamed"})
    assert listed(api) == [] and api.recall("walrus", "renamed", sources=["passage"])


def test_an_export_carries_the_passages_to_another_store(api):
    send(api, fixing())
    header, *records, _ = map(json.loads, api.get("/api/export").text.splitlines())
    with Api(api.runtime, new_user(api.runtime.database)) as other:
        other.ok("POST", "/api/import", {"version": header["version"], "records": records})
        other.settle()
        assert read(other, "first") == read(api, "first") and other.recall("walrus", sources=["passage"])


def test_work_that_every_session_repeats_is_one_result(api):
    for day in range(4):
        send(api, fixing(), f"day-{day}", days_later=day)
    other = (
        Session()
        .user("Is the nightly build healthy?")
        .fail("make nightly", "error: invoice export timed out")
    )
    send(api, other.say("No, the queue was full."), "other", days_later=9)
    found = api.recall("invoice export", k=10)
    assert len({each["content"] for each in found}) == len(found)
    assert "other" in {each["session_id"] for each in found[:5]}
    assert len(api.recall("walrus", mode="text", sources=["passage"])) == 4


def test_a_result_stands_alone_and_says_how_to_read_on(api, tools):
    filler = "Nothing changed in this module. " * 80
    answer = f"{filler}The flamingo cache is flushed at midnight. {filler}"
    send(api, Session().user("Why are the prices stale each morning?").say(answer))
    shown = tools.call("search_memory", query="flamingo", limit=1, sources=["turn"])
    assert "Asked: Why are the prices stale" in shown and "flushed at midnight" in shown and len(shown) < 1600
    id = re.search(r"2026-03-01, id (\w+), session first\]", shown)[1]
    assert "read_session" in shown and "the place asked for" in tools.call("read_session", id=id)
    assert "offset=1" in shown and "[turn, user" in tools.call(
        "search_memory", query="flamingo", sources=["turn"], offset=1
    )


def test_the_terminal_lists_a_session_and_opens_it_from_a_result(database_url, tmp_path):
    with Service(tmp_path, database_url).up() as service:
        body = {"host": "claude", "session_id": "first", "place": {"project": PROJECT, "worktree": ROOT}}
        service.http.post("/api/transcripts", json={**body, "lines": fixing().lines, "final": True})
        wait_until(lambda: service.http.get("/api/history/first").json()["total"] == 3)
        assert service.run("history", "--file", "ledger.py", "--project", PROJECT).stdout.startswith(
            "first\t"
        )
        found = service.run("recall", "VAT_CLASS", "--source", "passage", "--project", PROJECT).stdout
        assert "(session first)" in found
        assert re.search(r"work, .*<- here\n.*\n  Failed: pytest", service.run("show", found[:8]).stdout)
        assert json.loads(service.run("show", "first", "--offset", "2", "--json").stdout)["offset"] == 2
