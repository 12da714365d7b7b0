"""From hook calls and transcripts to memories, and back to a failing command."""

import json
import time
from pathlib import Path

import pytest

from afterwit.capture import event_windows
from afterwit.extract.rules import preferences
from tests.extract.session import Session
from tests.support.service import PROJECT, told

ERROR = "checking cart total\nAssertionError: total([2, 3]) is 4, expected 5"
NO_PYTEST = "bash: pytest: command not found"
RECORDING = next(Path(__file__).parents[1].glob("fixtures/claude/**/print_session.jsonl"))


def fix_the_cart(agent):
    agent.fails("sh check.sh", ERROR)
    agent.edits("cart.py", "sum(prices) - 1", "sum(prices)")
    agent.passes("sh check.sh")
    agent.api.settle()


def fixes(api):
    return api.learnings(type="ERROR_FIX")


def send(api, lines, session_id="recorded", **more):
    body = {"host": "claude", "session_id": session_id, "place": {"project": PROJECT}, "lines": lines, **more}
    return api.ok("POST", "/api/transcripts", body)


def test_a_fix_is_stored_as_soon_as_the_check_passes_and_told_to_the_next_session(api):
    agent = api.agent()
    fix_the_cart(agent)
    (fix,) = fixes(api)
    assert "expected 5" in fix["content"] and "sum(prices)" in fix["content"]
    assert (fix["session_id"], fix["evidence"]["files"]) == (agent.id, ["cart.py"])
    assert fix["content"] in told(api.agent().fails("sh check.sh", ERROR))
    assert told(api.agent(project="another").fails("sh check.sh", ERROR)) == ""


def test_events_that_arrive_out_of_order_or_twice_give_one_fix(api):
    agent, now = api.agent(), time.time()
    agent.passes("sh check.sh", at=now - 1, replayed=True)
    agent.fails("sh check.sh", ERROR, at=now - 3, replayed=True)
    api.settle()
    assert fixes(api) == []
    agent.edits("cart.py", "sum(prices) - 1", "sum(prices)", at=now - 2, replayed=True)
    api.settle()
    agent.stop()
    agent.end()
    api.settle()
    assert [fix["times_seen"] for fix in fixes(api)] == [1]


def test_a_failure_is_answered_with_its_own_fix_once(api):
    fix_the_cart(api.agent())
    agent = api.agent()
    assert told(agent.fails("sh check.sh", "KeyError: 'currency'")) == ""
    assert "sum(prices) - 1" in told(agent.fails("sh check.sh", ERROR))
    assert told(agent.fails("sh check.sh", ERROR)) == ""


def test_a_failure_is_answered_with_a_handwritten_memory_that_quotes_its_error(api):
    api.remember("On `KeyError: 'STRIPE_REGION'`, copy .env.example to .env.", type="ERROR_FIX")
    assert told(api.agent().fails("python app.py", "KeyError: 'PAYPAL_REGION'")) == ""
    assert ".env.example" in told(api.agent().fails("python app.py", "KeyError: 'STRIPE_REGION'"))


def test_an_offered_fix_rises_when_it_works_and_sinks_when_it_does_not(api):
    fix_the_cart(api.agent())
    fix_the_cart(api.agent())
    unlucky = api.agent()
    unlucky.fails("sh check.sh", ERROR)
    unlucky.edits("cart.py", "sum(prices) - 1", "sum(prices)")
    unlucky.fails("sh check.sh", ERROR)
    unlucky.stop()
    api.settle()
    assert [(fix["times_worked"], fix["times_failed"]) for fix in fixes(api)] == [(1, 1)]
    assert "worked 1, failed 1" in told(api.agent().fails("sh check.sh", ERROR))


def test_a_transcript_read_again_or_forked_adds_nothing(api):
    lines = RECORDING.read_text().splitlines()
    first = send(api, [*lines, '{"type": "assistant", "mess'], imported=True, final=True)
    api.settle()
    learned = api.learnings()
    assert (first["skipped"], len(fixes(api))) == (1, 1)
    assert fixes(api)[0]["created_at"][:10] in {json.loads(line).get("timestamp", "")[:10] for line in lines}
    assert send(api, lines, imported=True, final=True)["new_events"] == 0
    send(api, lines, session_id="a-fork")
    api.settle()
    assert api.learnings() == learned


def test_a_forgotten_fix_survives_no_reimport(api):
    lines = RECORDING.read_text().splitlines()
    send(api, lines, imported=True, final=True)
    api.settle()
    api.ok("DELETE", f"/api/learnings/{fixes(api)[0]['id']}")
    send(api, lines, session_id="a-copy", imported=True, final=True)
    api.settle()
    assert fixes(api) == []


def test_a_dry_run_says_what_it_would_learn_and_stores_nothing(api):
    receipt = send(api, RECORDING.read_text().splitlines(), dry_run=True)
    api.settle()
    assert "ERROR_FIX" in [draft["type"] for draft in receipt["drafts"]]
    assert api.recall("cart total") == []


@pytest.mark.settings(min_confidence=1.0)
def test_a_draft_below_the_threshold_is_dropped_and_counted_once(api):
    agent = api.agent()
    fix_the_cart(agent)
    counts = []
    for _ in range(2):
        agent.stop()
        api.settle()
        counts.append(api.ok("GET", "/api/status")["counters"]["drafts_dropped"])
    assert api.learnings() == [] and counts[0] == counts[1] >= 1


def test_a_session_longer_than_a_window_loses_no_fix(api, monkeypatch):
    monkeypatch.setattr(event_windows, "_WINDOW", 30)
    monkeypatch.setattr(event_windows, "_MARGIN", 8)
    agent, start = api.agent(), time.time() - 100
    errors = ["KeyError: 'vat'", "ImportError: no yaml", "TypeError: bad money", "OSError: port busy"] * 3
    for number, error in enumerate(errors):
        check, at = f"pytest tests/test_{number}.py", start + number * 4
        agent.fails(check, f"{error} {'abcdefghijkl'[number] * 3}", at=at)
        agent.edits(f"part{number}.py", f"old{number}", f"new{number}", at=at + 1)
        agent.passes(check, at=at + 2)
    agent.stop()
    api.settle()
    found = [api.ok("GET", f"/api/learnings/{fix['id']}") for fix in fixes(api)]
    assert sum(1 + len(fix["sightings"]) for fix in found) == len(errors)


def test_output_with_nul_bytes_colour_and_lone_surrogates_is_cleaned_and_kept(api):
    agent = api.agent()
    payload = {
        "session_id": agent.id,
        "hook_event_name": "PostToolUseFailure",
        "tool_name": "Bash",
        "tool_input": {"command": "sh check.sh"},
        "error": "Exit code 1\n\x1b[31mValueError: bad\x00 price \ud83d in корзина\x1b[0m",
    }
    call = {"host": "claude", "place": agent.workspace, "key": "k", "at": time.time(), "payload": payload}
    assert api.post("/api/hooks", content=json.dumps(call)).status_code == 200
    agent.edits("cart.py", "int(price)", "Decimal(price)")
    agent.passes("sh check.sh")
    api.settle()
    assert "ValueError: bad price \ufffd in корзина" in fixes(api)[0]["content"]


def test_a_long_prompt_without_a_heading_is_learned_from(api):
    lines = (
        (Path(__file__).parents[1] / "fixtures/long-prompt-without-heading.jsonl").read_text().splitlines()
    )
    assert send(api, lines, dry_run=True)["failed_rules"] == []
    send(api, lines, imported=True, final=True)
    api.settle()
    assert "rules_failed" not in api.ok("GET", "/api/status")["counters"]
    assert api.ok("GET", "/api/handoffs", project=PROJECT)["results"]


def test_a_rule_that_raises_costs_only_its_own_drafts_and_withdraws_nothing(api, monkeypatch):
    session = Session().user("Always write prices in cents.").say("Noted.")
    send(api, session.lines)
    api.settle()
    monkeypatch.setattr(preferences, "learn", lambda *_: [][0])
    session.user("Fix the cart's total.").fail().edit().run("sh check.sh").say("Done.")

    assert send(api, session.lines, dry_run=True)["failed_rules"] == ["preferences (IndexError)"]
    send(api, session.lines)
    api.settle()

    assert sorted(memory["type"] for memory in api.learnings()) == ["ERROR_FIX", "USER_PREFERENCE"]
    assert api.ok("GET", "/api/status")["counters"]["rules_failed"] == 1
    assert api.ok("GET", "/api/handoffs", project=PROJECT)["results"][0]["outcome"] == "SUCCEEDED"


def test_what_the_old_rules_stored_is_not_withdrawn_reworded_or_stored_again(api):
    session = Session().user("Always write prices in cents.").fail("pytest", NO_PYTEST).run("uv run pytest")
    send(api, session.lines)
    api.settle()
    with api.runtime.database.transaction() as tx:
        tx.run(
            "UPDATE archival_memory SET written_by = NULL, content = 'Old: ' || content,"
            " draft_key = replace(draft_key, ':repair:', ':reworded:')"
        )
    before = api.learnings()

    send(api, session.say("Done.").lines, imported=True, final=True)
    api.settle()

    assert len(before) == 2 and api.learnings() == before


def repaired(api):
    agent = api.agent()
    agent.fails("pytest -q", NO_PYTEST)
    agent.passes("uv run pytest -q", "3 passed")
    api.settle()
    (repair,) = fixes(api)
    return repair


@pytest.mark.parametrize(
    ("later", "stays"),
    [
        (lambda agent: agent.passes("pytest tests/test_cart.py", "1 passed"), False),
        (lambda agent: agent.fails("uv run pytest -q", NO_PYTEST), False),
        (lambda agent: agent.passes("uv run pytest", "3 passed"), True),
        (lambda agent: agent.passes("source .venv/bin/activate && pytest -q", "3 passed"), True),
        (lambda agent: agent.passes("cd tools && pytest -q", "3 passed"), True),
        (lambda agent: agent.passes("pytest -q || true", NO_PYTEST), True),
        (lambda agent: agent.fails("uv run pytest -q", ERROR), True),
    ],
)
def test_a_repair_is_retired_only_when_a_later_run_disproves_it(api, later, stays):
    repair = repaired(api)
    later(api.agent())
    api.settle()
    assert api.ok("GET", f"/api/learnings/{repair['id']}")["status"] == ("live" if stays else "forgotten")


def test_a_restored_repair_is_not_retired_again_for_the_same_run(api):
    repair, agent = repaired(api), api.agent()
    agent.passes("pytest -q", "3 passed")
    api.settle()
    api.ok("POST", f"/api/learnings/{repair['id']}/restore")
    agent.end()
    api.settle()
    assert [fix["id"] for fix in fixes(api)] == [repair["id"]]


def test_a_repair_is_not_stored_once_the_agent_has_written_its_lesson(api):
    agent = api.agent()
    agent.fails("pytest -q", NO_PYTEST)
    lesson = api.remember(
        "Tests only work inside the uv environment.", session_id=agent.id, triggers={"commands": ["pytest"]}
    )
    agent.passes("uv run pytest -q", "3 passed")
    agent.end()
    api.settle()
    assert [memory["id"] for memory in api.learnings()] == [lesson["id"]]
