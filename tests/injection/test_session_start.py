"""What a session is told at its start."""

from datetime import UTC, datetime, timedelta

import pytest

from afterwit.domain.memory import Draft, MemoryType, Origin
from afterwit.injection.usefulness import RECENT_SESSIONS
from afterwit.memories.remember import remember
from tests.support.service import PROJECT, told


def order(api, ids):
    names = {id: name for name, id in ids.items()}
    return [names[id] for id in api.context()["memory_ids"]]


def test_pinned_then_always_then_what_has_come_up_most(api):
    lessons = {
        "pinned": ("Invoices round half to even.", {}),
        "always": ("Answer in British English.", {"always": True}),
        "error": ("Start the broker with make up.", {"errors": ["broker is down"]}),
        "command": ("Jest needs one worker.", {"commands": ["yarn jest"]}),
        "newest": ("The logo is an SVG sprite.", {}),
    }
    ids = {name: api.remember(text, triggers=triggers)["id"] for name, (text, triggers) in lessons.items()}
    api.ok("PUT", f"/api/learnings/{ids['pinned']}/pin")
    agent = api.agent()
    agent.start()  # a trigger counts although the start has told its memory
    agent.passes("yarn jest")
    agent.fails("node send.js", "Error: broker is down")
    assert order(api, ids) == list(lessons)


def test_what_never_comes_up_leaves_the_start_and_stays_findable(api):
    ids = {
        "unused": api.remember("The logo is an SVG sprite.")["id"],
        "used": api.remember("Jest needs one worker.", triggers={"commands": ["yarn jest"]})["id"],
    }
    for number in range(RECENT_SESSIONS):
        assert len(order(api, ids)) == 2
        agent = api.agent()
        agent.start()
        if number == 1:
            agent.passes("yarn jest")
        agent.end()
    assert order(api, ids) == ["used"]
    assert api.recall("logo sprite")[0]["id"] == ids["unused"]


def test_a_lesson_about_a_file_waits_for_that_file_unless_the_user_wrote_it(api):
    triggers = {"files": ["rates.py"], "commands": ["make rates"]}
    api.remember("Keep the rates sorted by date.", triggers=triggers, session_id=api.agent().id)
    api.remember("The ledger is append-only.", triggers={"files": ["ledger.py"]})
    agent = api.agent()
    start = told(agent.start())
    assert "append-only" in start and "sorted by date" not in start
    assert "sorted by date" in told(agent.reads("rates.py"))


def test_one_repair_on_two_targets_is_told_once(api):
    for number in (88, 127):
        agent = api.agent()
        agent.fails(f"gh pr diff {number} --stat", "unknown flag: --stat")
        agent.passes(f"gh pr diff {number} --name-only", "cart.py")
        agent.end()
        api.settle()
    assert told(api.agent().start()).count("--name-only") == 1


def test_a_rule_that_the_user_repeats_rises(api):
    repeated = "Always write table-driven tests."
    for text in (repeated, "Never log request bodies.", repeated):
        agent = api.agent()
        agent.start()
        agent.prompt(text)
        agent.end()
        api.settle()
    text = told(api.agent().start())
    assert text.index("table-driven") < text.index("request bodies")
    assert text.count("the user's own rule]") == 2


def test_an_agents_account_of_a_preference_is_not_marked_as_the_users_rule(api):
    api.remember("The user wants table-driven tests.", type="USER_PREFERENCE", session_id="earlier")
    (entry,) = told(api.agent().start()).splitlines()[2:-1]
    assert "table-driven" in entry and "own rule" not in entry


@pytest.mark.parametrize("vouch", ["pin", "edit", "confirm"])
def test_a_quotation_of_release_one_is_found_but_not_told_until_someone_vouches_for_it(api, vouch):
    text, ask = (
        "The cart caches its total in Redis for five minutes.",
        "why is the cart's total cached in Redis?",
    )
    quotation = Draft(text, MemoryType.CODEBASE_PATTERN, PROJECT, Origin.L1, key="rule:finding:1")
    id = remember(api.runtime, api.caller, quotation).id
    rule = Draft("Never log bodies.", MemoryType.USER_PREFERENCE, PROJECT, Origin.L1, key="rule:rule:1")
    remember(api.runtime, api.caller, rule)
    start = api.context()["text"]
    assert "Never log" in start and text not in start + api.context(ask)["text"]
    assert api.recall(ask)[0]["content"] == text
    if vouch == "pin":
        api.ok("PUT", f"/api/learnings/{id}/pin")
    elif vouch == "edit":
        api.ok("PATCH", f"/api/learnings/{id}", {"importance": 4})
    else:
        api.remember(text)
    assert text in api.context(ask)["text"]


def test_the_projects_instructions_win_over_a_memory(api):
    api.remember("Use pnpm.", type="USER_PREFERENCE")
    assert "pnpm" in told(api.agent().start())
    assert "pnpm" not in told(api.agent().start(instructions="Use npm, not pnpm."))


def test_many_overruled_memories_do_not_keep_an_older_one_from_the_start(api):
    api.remember("The logo is an SVG sprite.")
    jobs = ("invoices", "avatars", "coupons", "search", "emails", "maps", "taxes", "chat", "video", "fonts")
    for job in (*jobs, "backups", "metrics"):
        api.remember(f"Use pnpm for {job}.")
    assert len(api.learnings()) == 13
    assert "SVG" not in told(api.agent().start())
    text = told(api.agent().start(instructions="Use npm, not pnpm."))
    assert "SVG" in text and "pnpm" not in text


@pytest.mark.parametrize(
    ("handoff", "is_told"),
    [
        ({}, True),
        ({"branch": "other"}, False),
        ({"created_at": (datetime.now(UTC) - timedelta(days=4)).isoformat()}, False),
        ({"outcome": "SUCCEEDED", "next_steps": []}, False),
    ],
)
def test_a_handoff_is_told_only_if_it_is_recent_on_this_branch_and_unfinished(api, handoff, is_told):
    body = {"project": PROJECT, "branch": "main", "goal": "Add coupons", "next_steps": ["Wire the form"]}
    id = api.ok("POST", "/api/handoffs", body | {"what_worked": ["The parser"]} | handoff)["id"]
    text = told(api.agent().start())
    assert id[:8] in text and ("The parser" in text) is is_told
    assert is_told or len(text.splitlines()) == 4
