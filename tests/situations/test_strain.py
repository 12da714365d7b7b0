"""A slow model, many writers, many memories and a long day."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from afterwit.embedding.embedder import Embedder
from afterwit.runtime.model_loader import Models
from afterwit.server.job_handlers import HANDLERS
from tests.llm.mock_model import Reply, serving
from tests.support.jobs import run_next
from tests.support.service import Api, told

FLAKY = "test_checkout_total is flaky when the sandbox gateway is slow."
COLUMNS = ("PRICE", "REGION", "CURRENCY", "WEIGHT", "COUPON", "STOCK")


def fix(agent, column):
    agent.fails("pytest", f"KeyError: '{column}'")
    agent.edits(f"{column.lower()}.py", f'row["{column}"]', f'row["{column.lower()}"]')
    agent.passes("pytest")


def test_a_prompt_gets_its_keyword_match_while_the_embedding_has_not_finished(
    api, hooks_in, tmp_path, monkeypatch
):
    api.remember(FLAKY, project=str(tmp_path))
    asked, over = threading.Event(), threading.Event()
    monkeypatch.setattr(Embedder, "_run", lambda *_: (asked.set(), over.wait()))
    try:
        answer = hooks_in(tmp_path).fire("UserPromptSubmit", prompt="Is test_checkout_total still a problem?")
        assert asked.is_set() and FLAKY in told(answer)
    finally:
        over.set()


def test_while_the_model_is_still_loading_a_prompt_is_answered_and_a_fix_is_kept(api):
    api.remember(FLAKY)
    never_started = Models(api.runtime.settings, api.runtime.database)
    with Api(replace(api.runtime, models=never_started), api.caller) as early:
        agent = early.agent()
        assert FLAKY in told(agent.prompt("Is test_checkout_total still a problem?"))
        fix(agent, "PRICE")
    api.settle()
    assert len(api.learnings(type="ERROR_FIX")) == 1


def test_many_sessions_and_workers_at_once_lose_nothing_repeat_nothing_and_keep_the_index_whole(api):
    def work(column):
        agent = api.agent()
        agent.prompt("Always use pnpm in this repository, never npm.")
        fix(agent, column)
        agent.end()
        while run_next(api.runtime, list(HANDLERS)):
            pass

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(work, COLUMNS * 2))
    api.settle()

    assert [memory["times_seen"] for memory in api.learnings(type="USER_PREFERENCE")] == [12]
    for column in COLUMNS:
        (hit,) = api.recall(f"{column.lower()}.py", mode="text", types=["ERROR_FIX"], k=1)
        assert f"KeyError: '{column}'" in hit["content"]
    fixes = [api.ok("GET", f"/api/learnings/{memory['id']}") for memory in api.learnings(type="ERROR_FIX")]
    wordings = [wording["content"] for memory in fixes for wording in (memory, *memory["sightings"])]
    assert (len(wordings), len({memory["content"] for memory in fixes})) == (12, len(fixes))
    with api.runtime.database.transaction() as tx:
        own = "WHERE org_id = %(org_id)s"
        stored = tx.column(
            f"SELECT id FROM archival_memory {own} UNION ALL SELECT id FROM sightings {own}", vars(api.caller)
        )
        indexed = tx.column(f"SELECT wording_id FROM entries {own} AND source = 'memory'", vars(api.caller))
        embedded = tx.value(
            f"SELECT count(DISTINCT entry_id) FROM vectors {own} AND source = 'memory'", vars(api.caller)
        )
    assert sorted(indexed) == sorted(stored) and embedded == len(stored)


def test_a_day_of_sessions_stays_under_the_daily_cap_and_status_shows_the_use(api):
    with serving() as model:
        model.plays(Reply('{"lessons": []}', tokens=4000))
        chosen = {
            "llm": "openai",
            "llm_url": model.url_for("openai"),
            "llm_key": "k",
            "llm_daily_tokens": 15_000,
        }
        runtime = replace(api.runtime, settings=api.runtime.settings.model_copy(update=chosen))
        with Api(runtime, api.caller) as capped:
            for column in COLUMNS:
                agent = capped.agent()
                agent.prompt(f"The report fails on the {column} column; please look into it.")
                fix(agent, column)
                agent.prompt(f"No, the {column} column belongs to the finance team.")
                agent.stop()
                capped.settle()
            use = capped.ok("GET", "/api/status")["language_model"]

    assert 0 < use["tokens_today"] == 4000 * len(model.requests) <= 15_000
    assert use["failures_this_week"]["capped"]
    assert all(api.recall(column, mode="text", types=["ERROR_FIX"]) for column in COLUMNS)
