import uuid
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import psycopg
import pytest

from afterwit.domain.identity import LOCAL_USER
from afterwit.domain.search import EntrySource, IndexEntry
from afterwit.search import indexing
from afterwit.store import scopes
from afterwit.store.runtime import jobs
from afterwit.store.search import index, neighbours, vectors
from tests.support.jobs import run_next
from tests.support.processes import Service, wait_until
from tests.support.service import PROJECT, api_client

NOTES = [f"note {number} about topic{number}" for number in range(40)]


@pytest.fixture
def api(start_toy, monkeypatch):
    """A store of toy-32, whose jobs get through one small page at a time."""
    api = start_toy("toy-32")
    with api.runtime.database.transaction() as tx:
        index.add_and_queue_embedding(tx, LOCAL_USER, entries(tx, NOTES))
    api.settle()
    monkeypatch.setattr(indexing, "_yield_page_sizes", lambda: iter([8]))
    return api


def entries(tx, texts):
    scope, now = scopes.ensure(tx, LOCAL_USER, PROJECT), datetime.now(UTC)
    return [IndexEntry(scope, EntrySource.NOTE, uuid.uuid4(), uuid.uuid4(), text, now) for text in texts]


def ask(api, model=None):
    response = api.post("/api/reindex", json={"model": model})
    assert response.status_code == 202, response.text


def progress(api):
    return api.ok("GET", "/api/reindex")


def work_until(api, embedded):
    while progress(api)["embedded"] < embedded:
        assert run_next(api.runtime, ["reindex"])


def best(api, query):
    return api.recall(query, mode="vector")[0]["content"]


def model_of(api):
    status = api.ok("GET", "/api/status")
    return status["model"], status["dimensions"]


def sql(api, query):
    with api.runtime.database.transaction() as tx:
        return tx.column(query)


def let_time_pass(api):
    sql(api, "UPDATE jobs SET run_at = now() RETURNING id")
    api.settle()


def test_recall_works_throughout_and_writes_meanwhile_are_not_missed(api):
    ask(api, "toy-48")
    work_until(api, 16)
    assert (progress(api)["state"], progress(api)["total"]) == ("embedding", 40)
    assert (model_of(api), best(api, NOTES[30])) == (("toy-32", 32), NOTES[30])
    api.remember("Deploys go out on Tuesdays.")
    api.settle()
    assert (progress(api)["state"], progress(api)["embedded"]) == ("done", 41)
    assert (model_of(api), best(api, NOTES[30])) == (("toy-48", 48), NOTES[30])
    assert best(api, "deploys on tuesdays") == "Deploys go out on Tuesdays."


def test_a_restart_resumes_without_embedding_anything_twice(api, start_toy, endpoint):
    ask(api, "toy-48")
    work_until(api, 16)
    api.runtime.models.stop()
    restarted = start_toy(None)
    restarted.settle()
    assert model_of(restarted) == ("toy-48", 48)
    assert [text for text in endpoint.texts("toy-48") if text in NOTES] == NOTES


def test_another_replica_follows_the_switch(api, start_toy):
    other = start_toy("toy-32")
    ask(api, "toy-48")
    api.settle()
    assert other.runtime.models.current(wait=120).space.model == "toy-48"
    assert best(other, NOTES[7]) == NOTES[7]


def test_a_write_that_straddles_the_switch_is_embedded_again_and_old_vectors_go(api):
    old = api.runtime.models.current()
    ask(api, "toy-48")
    api.settle()
    with api.runtime.database.transaction() as tx:
        index.add(
            tx, 1, entries(tx, ["a straggler"]), old.space, old.embedder.embed_documents(["a straggler"])
        )
    let_time_pass(api)
    assert best(api, "a straggler") == "a straggler"
    assert sql(api, "SELECT DISTINCT vector_dims(embedding) FROM vectors") == [48]


def test_a_setting_that_still_names_the_old_model_does_not_undo_a_reindex(api, start_toy):
    ask(api, "toy-48")
    api.settle()
    assert "names toy-32" in progress(api)["notice"]
    assert model_of(start_toy("toy-32")) == ("toy-48", 48)


def test_a_model_that_fails_half_way_leaves_the_old_one_and_can_be_resumed(api, endpoint):
    ask(api, "toy-48")
    work_until(api, 16)
    endpoint.intercept = lambda body: (503, b"") if body["model"] == "toy-48" else None
    api.settle()
    assert (progress(api)["state"], progress(api)["embedded"]) == ("failed", 16)
    assert "answered 503" in api.ok("GET", "/api/status")["notice"]
    assert best(api, NOTES[30]) == NOTES[30]
    endpoint.intercept = lambda _: None
    ask(api)
    api.settle()
    assert model_of(api) == ("toy-48", 48)


def test_a_mistyped_model_changes_nothing_and_is_forgotten(api, endpoint):
    endpoint.intercept = lambda body: (404, b"") if body["model"] == "typo" else None
    ask(api, "typo")
    api.settle()
    assert "answered 404 for typo" in progress(api)["error"]
    assert api.ok("GET", "/api/status")["notice"] == ""
    ask(api)
    api.settle()
    assert (progress(api)["state"], progress(api)["model"]) == ("done", "toy-32")


def test_naming_the_stores_model_calls_a_change_off(api, endpoint):
    ask(api, "toy-48")
    work_until(api, 16)
    endpoint.requests.clear()
    ask(api, "toy-32")
    api.settle()
    let_time_pass(api)
    assert not set(endpoint.texts()) & set(NOTES)
    assert sql(api, "SELECT DISTINCT vector_dims(embedding) FROM vectors") == [32]


def test_without_a_model_it_fills_gaps_and_rebuilds_the_index(api):
    indexes = "SELECT oid FROM pg_class WHERE relam = (SELECT oid FROM pg_am WHERE amname = 'hnsw')"
    (before,) = sql(api, indexes)
    sql(api, "DELETE FROM vectors WHERE entry_id % 2 = 0 RETURNING 1")
    ask(api)
    api.settle()
    (after,) = sql(api, indexes)
    assert (progress(api)["state"], progress(api)["embedded"]) == ("done", 40)
    assert after != before


def test_what_an_interrupted_rebuild_left_is_cleared_by_the_next(api):
    indexes = "SELECT relname FROM pg_class WHERE relam = (SELECT oid FROM pg_am WHERE amname = 'hnsw')"
    name = neighbours.get_index_name(api.runtime.models.current().space)
    with api.runtime.database.transaction() as writer, psycopg.connect(api.runtime.database.url) as other:
        writer.run("LOCK vectors IN ROW EXCLUSIVE MODE")
        other.autocommit = True
        other.execute("SET lock_timeout = '200ms'")
        with pytest.raises(psycopg.errors.LockNotAvailable):
            other.execute(f"REINDEX INDEX CONCURRENTLY {name}")
    assert len(sql(api, indexes)) == 2
    ask(api)
    api.settle()
    assert (len(sql(api, indexes)), progress(api)["state"]) == (1, "done")


def test_a_big_import_takes_turns_with_other_jobs(api):
    with api.runtime.database.transaction() as tx:
        index.add_and_queue_embedding(tx, LOCAL_USER, entries(tx, [f"line {number}" for number in range(20)]))
    turns = 0
    while run_next(api.runtime, ["embed"]):
        turns += 1
    assert (turns, progress(api)["embedded"]) == (3, 60)


def test_entries_wait_out_an_outage_of_any_length_and_status_tells_of_it(api, endpoint):
    endpoint.intercept = lambda _: (503, b"")
    with api.runtime.database.transaction() as tx:
        index.add_and_queue_embedding(tx, LOCAL_USER, entries(tx, ["a late line"]))
    for _ in range(jobs.MAX_ATTEMPTS + 1):
        let_time_pass(api)
    assert "Only keywords" in api.ok("GET", "/api/status")["notice"]
    assert api.recall("late line")[0]["content"] == "a late line"
    endpoint.intercept = lambda _: None
    let_time_pass(api)
    assert best(api, "a late line") == "a late line"
    assert api.ok("GET", "/api/status")["notice"] == ""


def test_memories_written_during_an_outage_are_kept_and_compared_afterwards(api, endpoint):
    first = api.remember("The invoices are sent on Mondays")["id"]
    endpoint.intercept = lambda _: (429, b"")
    repeat, other = (api.remember(text) for text in ("the invoices are sent on mondays!", "Use pnpm"))
    assert repeat["status"] == other["status"] == "stored"
    for _ in range(jobs.MAX_ATTEMPTS + 1):
        let_time_pass(api)
    endpoint.intercept = lambda _: None
    let_time_pass(api)
    assert [memory["id"] for memory in api.learnings()] == [other["id"], first]


def test_an_old_models_index_is_dropped_without_holding_up_searches_behind_a_backup(api):
    database, old = api.runtime.database, api.runtime.models.current().space
    waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    with ThreadPoolExecutor() as threads:
        with database.transaction() as backup:
            backup.run("LOCK vectors IN ACCESS SHARE MODE")
            dropping = threads.submit(vectors.drop_space, database, old)
            wait_until(lambda: sql(api, waiting))
            with database.transaction() as search:
                search.run("SET LOCAL lock_timeout = '2s'")
                assert search.value("SELECT count(*) FROM vectors") == len(NOTES)
        dropping.result()
    assert sql(api, "SELECT count(*) FROM vectors") == [0]


def test_only_the_services_owner_may_reindex(runtime, caller):
    with api_client(runtime, caller) as member:
        assert member.post("/api/reindex", json={"model": "toy-48"}).status_code == 403
        assert member.get("/api/reindex").status_code == 403


def test_the_command_changes_the_model_of_a_running_service(tmp_path, database_url, wide_model):
    with Service(tmp_path, database_url).up() as service:
        service.run("remember", "Run the migrations before the API starts.", "--project", "shop")
        refused = service.run("reindex", "--model", "./nowhere", check=False)
        assert (refused.code, "holds no model" in refused.stderr) == (2, True)
        done = service.run("reindex", "--model", wide_model)
        assert f"1 of 1 entries have vectors of {wide_model}" in done.stdout
        assert "remove the setting" in done.stderr
        assert service.status()["dimensions"] == 1024
        assert "migrations" in service.run("recall", "schema", "--mode", "vector", "--project", "shop").stdout
