"""/api/memory."""

from datetime import UTC, datetime

import pytest

from tests.support.service import PROJECT

UNRELATED = [
    "The invoice PDF needs a new footer", "Lunch with Priya moved to Thursday", "Kafka consumer lag is high",
    "Reading about sourdough starters", "The office printer jams", "Renew the passport before June",
]  # fmt: skip
RELATED = ["Debugging the checkout page's slow loading", "The checkout page is slow because of large images"]
LOGIN = "test_login is flaky on the shared CI runners since the browser upgrade"
LOGOUT = LOGIN.replace("login", "logout")


def save(api, content, **more):
    return api.ok("POST", "/api/memory/save", {"content": content, **more})


def found(api, **body):
    return [item["content"] for item in api.ok("POST", "/api/memory/search", body)["memories"]]


def test_items_are_saved_with_defaults_and_found_by_keyword_meaning_or_recency(api):
    api.remember("The printer driver is pinned to version 4.")
    saved = [save(api, text) for text in UNRELATED]
    answer = api.ok("POST", "/api/memory/search", {"keywords": ["printer"]})
    (item,) = answer["memories"]
    assert (answer["ok"], answer["count"]) == (True, 1)
    assert (item["id"], item["category"], item["importance"]) == (saved[4]["id"], "context", 1)
    assert found(api, query="baking bread", limit=1) == [UNRELATED[3]]
    assert found(api, keywords="zebra") == []
    assert found(api, limit=2) == UNRELATED[:-3:-1]
    assert api.ok("GET", "/api/memory/stats") == {"ok": True, "total": 6, "limit": 100, "usage": "6/100"}


def test_an_item_of_a_project_stays_in_it_and_reaches_its_prompts(api):
    save(api, "Kafka consumer lag on the orders topic is under investigation", project=PROJECT)
    assert found(api, project="another") == []
    assert "under investigation" in api.context("why is the Kafka consumer lagging on orders?")["text"]


@pytest.mark.settings(short_term_limit=3)
def test_past_the_cap_the_least_important_and_longest_unused_go_and_lasting_memories_stay(api):
    api.remember("Deploys go through Argo.", importance=1)
    save(api, UNRELATED[0], importance=5)
    save(api, UNRELATED[1])
    save(api, UNRELATED[2])
    found(api, keywords="Priya")
    save(api, UNRELATED[3])
    assert found(api) == [UNRELATED[3], UNRELATED[1], UNRELATED[0]]
    assert (len(api.learnings()), api.recall("Kafka", mode="text")) == (1, [])


@pytest.mark.settings(short_term_limit=12)
def test_consolidation_merges_and_promotes_and_loses_no_statement(api):
    for text in [*RELATED, *UNRELATED[:4], UNRELATED[0], UNRELATED[0]]:
        save(api, text, project=PROJECT)
    assert api.ok("POST", "/api/memory/consolidate")["consolidated"] == 0
    save(api, UNRELATED[4], project=PROJECT)
    assert api.ok("POST", "/api/memory/consolidate") == {"ok": True, "consolidated": 2}
    assert [memory["content"] for memory in api.learnings()] == [UNRELATED[0]]
    assert sorted("\n".join(found(api)).splitlines()) == sorted([*RELATED, *UNRELATED[1:5]])
    assert found(api, keywords="debugging") == [RELATED[0]]
    (merged,) = found(api, keywords="checkout")
    assert sorted(merged.splitlines()) == sorted(RELATED)


@pytest.mark.settings(short_term_limit=2)
@pytest.mark.parametrize("importance", [1, 5])
def test_an_item_kept_beside_a_look_alike_is_as_safe_from_eviction_as_on_its_own(api, importance):
    save(api, LOGIN)
    save(api, UNRELATED[0], importance=min(importance, 3))
    assert save(api, LOGOUT, importance=importance)["status"] == "skipped"
    save(api, UNRELATED[1], importance=min(importance, 3))
    assert found(api, keywords="logout") == [LOGOUT]


def test_cleanup_removes_what_has_expired(api):
    id = save(api, UNRELATED[0])["id"]
    save(api, UNRELATED[1])
    api.ok("PATCH", f"/api/learnings/{id}", {"expires_at": datetime.now(UTC).isoformat()})
    assert api.ok("POST", "/api/memory/cleanup") == {"ok": True, "removed": 1}
    assert found(api) == [UNRELATED[1]]


def test_the_correction_of_a_lasting_memory_is_lasting(api):
    api.remember("The gateway is at 10.0.7.1")
    save(api, "The gateway is at 10.0.9.1", project=PROJECT)
    assert [memory["content"] for memory in api.learnings()] == ["The gateway is at 10.0.9.1"]


def test_an_item_that_a_lasting_memory_takes_in_is_still_found(api):
    id = api.remember(UNRELATED[2])["id"]
    assert found(api, keywords="Kafka") == []
    assert save(api, UNRELATED[2], project=PROJECT)["id"] == id
    assert found(api, keywords="Kafka") == [UNRELATED[2]]
    assert api.ok("GET", "/api/memory/stats")["total"] == 0


def test_an_item_that_is_then_stored_as_a_learning_becomes_that_learning(api):
    save(api, UNRELATED[2], project=PROJECT)
    api.remember(UNRELATED[2], "OPEN_THREAD", tags=["kafka"], metadata={"ticket": 7})
    (memory,) = api.learnings()
    assert (memory["type"], memory["tags"], memory["metadata"]) == ("OPEN_THREAD", ["kafka"], {"ticket": 7})
