"""Records of afterwit's own activity go when they are old, unless ranking or erasure still needs them."""

import pytest

from afterwit.injection import usefulness
from afterwit.server import job_handlers
from afterwit.store.admin import copies, retention
from afterwit.store.runtime import counters, jobs
from tests.support.chat import reconfigured
from tests.support.service import PROJECT, told

JEST = "Jest needs the flag --runInBand here, or the workers fight over one database."
TIMES = {
    "injections": "at",
    "firings": "at",
    "lesson_requests": "at",
    "counters": "day",
    "jobs": "set_aside_at",
}


def query(api, text):
    with api.runtime.database.transaction() as tx:
        return tx.column(text.replace("{ours}", "org_id = %(org_id)s"), vars(api.caller))


def count_rows(api):
    return {table: query(api, f"SELECT count(*) FROM {table} WHERE {{ours}}")[0] for table in TIMES}


def prune_after(api, days):
    for table, column in TIMES.items():
        earlier = f"{column} = {column} - interval '{days} days'"
        query(api, f"UPDATE {table} SET {earlier} WHERE {{ours}} RETURNING true")
    job_handlers.prune_activity(api.runtime)


@pytest.fixture
def memory(api, monkeypatch):
    """A memory that came up in three sessions, of which only the first has turns."""
    monkeypatch.setattr(retention, "_BATCH", 1)
    monkeypatch.setattr(job_handlers, "RECENT_SESSIONS", 1)
    monkeypatch.setattr(usefulness, "RECENT_SESSIONS", 1)
    agents = [api.agent(name) for name in ("first", "second", "third")]
    for agent in agents:
        agent.start()
    stored = api.remember(JEST, triggers={"commands": ["yarn jest"]})
    agents[0].prompt("Tidy the footer.")
    assert all(JEST in told(agent.passes("yarn jest")) for agent in agents)
    agents[0].stop()
    api.settle()
    with api.runtime.database.transaction() as tx:
        counters.add(tx, api.caller, "llm_tokens")
        jobs.enqueue(tx, api.caller, "learn", "first")
    query(api, "UPDATE jobs SET set_aside_at = now() WHERE {ours} RETURNING true")
    asked = "SELECT org_id, user_id, id, now(), 'fix' FROM sessions WHERE {ours}"
    query(api, f"INSERT INTO lesson_requests {asked} RETURNING true")
    return stored


def test_nothing_goes_before_its_time(api, memory):
    before = count_rows(api)
    prune_after(api, api.runtime.settings.activity_days - 2)
    assert count_rows(api) == before and all(before.values())
    assert all(query(api, "SELECT text FROM injections WHERE {ours}"))


def test_a_longer_setting_keeps_it_longer(api, memory):
    before = count_rows(api)
    prune_after(reconfigured(api, activity_days=400), 365)
    assert count_rows(api) == before


def test_old_activity_goes_but_ranking_and_erasure_keep_what_they_need(api, memory):
    def score():
        with api.runtime.database.transaction() as tx:
            return usefulness.score_memories(tx, api.caller, PROJECT)

    before = score()
    prune_after(api, api.runtime.settings.activity_days + 1)
    assert count_rows(api) == {"injections": 1, "firings": 1, "lesson_requests": 0, "counters": 0, "jobs": 0}
    assert query(api, "SELECT text FROM injections WHERE {ours}") == [""]
    assert score() == before != {}
    with api.runtime.database.transaction() as tx:
        assert copies.list_given_to(tx, api.caller, [memory["id"]]) == ["first"]
    assert [each["content"] for each in api.learnings()] == [JEST]
