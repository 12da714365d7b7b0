"""A turn costs the same however long its session is, and still teaches what the whole session would."""

import pytest

from afterwit.capture import learning
from afterwit.domain.job_kinds import LEARN
from tests.extract.session import Session
from tests.support.jobs import get_seconds_until_due, run_next
from tests.support.service import PROJECT

RECENT = 12
ERROR = "AssertionError: total([2, 3]) is 4, expected 5"


@pytest.fixture
def read(monkeypatch):
    """Shortens the recent window, and lists how many events each run of the rules was given."""
    counts, run_rules = [], learning.run_rules
    monkeypatch.setattr(learning, "RECENT", RECENT)
    monkeypatch.setattr(
        learning, "run_rules", lambda line: counts.append(len(line.events)) or run_rules(line)
    )
    return counts


def work(agent, *numbers):
    for number in numbers:
        agent.prompt(f"Please rename the helper number {number} in the billing module.")
        agent.edits(f"part{number}.py", f"old{number}", f"new{number}")
        agent.passes(f"make part{number}", "built")
        agent.stop(f"Helper {number} is renamed.")
        agent.api.settle()


def ask(api, query):
    with api.runtime.database.autocommit() as tx:
        return tx.column(f"{query} AND org_id = %(org_id)s", vars(api.caller))


def handoff(api):
    (found,) = api.ok("GET", "/api/handoffs", project=PROJECT)["results"]
    return found


def test_a_late_turn_reads_no_more_than_an_earlier_one_and_the_end_reads_all(api, read):
    agent = api.agent()
    work(agent, *range(10))
    assert len(read) == 10 and read[-1] == read[4] < 2 * RECENT
    agent.end()
    api.settle()
    assert read[-1] == 60


def test_the_end_finds_the_turns_passages_and_handoff_as_the_turns_left_them(api, read):
    agent = api.agent()
    work(agent, *range(8))
    agent.prompt("yes")
    agent.passes("make check")
    agent.stop()
    api.settle()
    entries, before = ask(api, "SELECT id FROM entries WHERE source IN ('turn', 'passage')"), handoff(api)
    assert len(entries) == 27 and "number 0" in before["goal"] and len(before["files"]) == 8
    agent.end()
    api.settle()
    assert sorted(ask(api, "SELECT id FROM entries WHERE source IN ('turn', 'passage')")) == sorted(entries)
    assert handoff(api) == before


def test_a_fix_is_kept_once_its_failure_has_left_the_recent_events(api, read):
    agent = api.agent()
    work(agent, 0, 1, 2)
    agent.prompt("The cart's total is one too low, please repair it.")
    agent.fails("sh check.sh", ERROR)
    for number in range(RECENT):
        agent.reads(f"module{number}.py")
    agent.edits("cart.py", "sum(prices) - 1", "sum(prices)")
    agent.passes("sh check.sh")
    agent.stop()
    api.settle()
    (fix,) = api.learnings(type="ERROR_FIX")
    for number in range(3, 7):
        work(agent, number)
        assert [each["id"] for each in api.learnings(type="ERROR_FIX")] == [fix["id"]]


def test_an_early_to_do_list_is_closed_by_the_turn_that_finishes_it(api, read):
    def plan(status):
        todos = [{"content": f"Migrate the {name} table", "status": status} for name in ("order", "stock")]
        agent.tool("PostToolUse", "TodoWrite", {"todos": todos}, tool_response={})
        agent.stop()
        api.settle()

    agent = api.agent()
    agent.prompt("Move the shop's tables to the new schema.")
    plan("pending")
    agent.prompt("Go on.")
    for number in range(2 * RECENT):
        agent.reads(f"module{number}.py")
    agent.stop()
    api.settle()
    assert len(api.learnings(type="OPEN_THREAD")) == 1
    plan("completed")
    assert api.learnings(type="OPEN_THREAD") == []


def test_the_end_of_a_turn_and_its_transcript_share_one_job(api, read):
    agent, session = api.agent(), Session().user("Rename the billing helper.").say("It is renamed.")
    agent.hook("Stop", transcript_path="/home/dev/session.jsonl", last_assistant_message="It is renamed.")
    with api.runtime.database.autocommit() as tx:
        assert get_seconds_until_due(tx, [LEARN]) > 0
    assert api.ok("GET", "/api/status")["pending_jobs"] == 1
    body = {"host": "claude", "session_id": agent.id, "place": agent.workspace, "lines": session.lines}
    api.ok("POST", "/api/transcripts", body)
    assert run_next(api.runtime, [LEARN]) and not run_next(api.runtime, [LEARN])


def test_a_handoff_is_found_by_its_words_at_once_and_is_embedded_when_its_session_ends(api):
    agent = api.agent()
    work(agent, 0, 1)
    assert api.recall("part1.py", sources=["handoff"])
    assert ask(api, "SELECT entry_id FROM vectors WHERE source = 'handoff'") == []
    agent.end()
    api.settle()
    assert len(ask(api, "SELECT entry_id FROM vectors WHERE source = 'handoff'")) == 1
