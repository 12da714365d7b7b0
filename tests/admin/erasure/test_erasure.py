import json
import time
from datetime import UTC, datetime

import pytest

from afterwit.client.spool import CALL, Spool
from afterwit.conversations.summaries import sync_files
from afterwit.domain.job_kinds import PURGE_CACHE
from tests.support.chat import chatter, context, everything_said, known, post, reconfigured, route, said
from tests.support.databases import new_user
from tests.support.jobs import get_seconds_until_due
from tests.support.service import PROJECT, Api, told


def converse(api, marker, id="c", project=PROJECT):
    first = said(f"My favourite word is {marker}.", metadata={"word": marker})
    post(api, id, first, f"My favourite word is {marker} now.", *chatter(3, 18), marker, project=project)
    api.settle()
    context(api, id)


def code(api, marker, project=PROJECT):
    """A session that leaves events, turns, a fix, a preference, a claim, a handoff and a spooled call."""
    agent = api.agent(project=project)
    agent.start()
    agent.prompt(f"Fix the {marker} import. From now on, always run the {marker} linter before a commit.")
    agent.fails("pytest", f"ModuleNotFoundError: No module named '{marker}'")
    agent.edits(f"{marker}.py", "import a", "import b")
    agent.passes("pytest")
    agent.stop(f"The {marker} import is fixed.")
    api.ok("POST", "/api/claims", {"project": project, "path": f"{marker}.py", "session_id": agent.id})
    api.remember(f"The {marker} cache lives in /var/tmp", project=project, session_id=agent.id)
    api.settle()
    call = {"place": agent.workspace, "payload": {"session_id": agent.id, "prompt": marker}}
    Spool(api.runtime.settings.home).add(CALL, json.dumps(call).encode())
    return agent


def rows(api, table, where="true"):
    with api.runtime.database.transaction() as tx:
        return tx.value(
            f"SELECT count(*) FROM {table} WHERE org_id = %(org_id)s AND {where}", vars(api.caller)
        )


def share(api):
    with api.runtime.database.transaction() as tx:
        tx.run(
            "INSERT INTO project_settings VALUES (%(org_id)s, %(project)s, true)",
            {**vars(api.caller), "project": PROJECT},
        )
    return Api(api.runtime, new_user(api.runtime.database, api.caller.org_id))


def test_a_conversation_leaves_no_trace_not_even_of_its_id(api, marker, traces):
    converse(api, marker, id=marker)
    post(api, "other", "I live in Graz.")
    assert marker in json.dumps(context(api, "other"))
    assert marker in told(api.agent().start())
    post(api, marker, f"Still queued: {marker}")
    everywhere = {"turns", "summaries", "archival_memory", "entries", "postings", "injections", "jobs"}
    assert traces() >= everywhere | {"file in conversations", "cache"}
    assert api.ok("DELETE", route(marker))["erased"]["turns"] == 22
    assert traces() == set()
    api.settle()
    assert traces() == set()
    assert known(api, "other") == ["I live in Graz."]
    assert rows(api, "vectors") == rows(api, "entries") == 2
    assert rows(api, "memory_history") == 0


def test_a_coding_session_leaves_no_trace_in_the_sessions_that_were_told_of_it(api, marker, traces):
    agent = code(api, marker)
    neighbour = api.agent()
    briefing = told(neighbour.start())
    assert "HANDOFF" in briefing and "ACTIVE SESSION" in briefing
    api.context(session_id="told-only-of-neighbours", max_tokens=120)
    for memory in api.learnings():
        api.ok("DELETE", f"/api/learnings/{memory['id']}")
    assert "RETRACTED" in told(neighbour.prompt("What should we look at next?"))
    assert traces() >= {
        "events",
        "turns",
        "handoffs",
        "file_claims",
        "sessions",
        "injections",
        "file in spool",
    }
    api.ok("DELETE", f"/api/sessions/{agent.id}")
    assert traces() == set()
    assert rows(api, "events") == 1


def test_a_project_leaves_no_trace_not_even_of_its_name(api, marker, traces):
    converse(api, marker, project=marker)
    code(api, marker, project=marker)
    edited = api.remember(f"The {marker} port is 80", project=marker)["id"]
    api.ok("PATCH", f"/api/learnings/{edited}", {"content": "The port is 81"})
    api.ok("POST", "/api/handoffs", {"project": marker, "goal": marker})
    api.remember("Holds everywhere", everywhere=True)
    spared = code(api, "sparrow")
    api.ok("DELETE", "/api/projects", project=marker)
    assert traces() == set()
    assert len(everything_said(api, spared.id)) == 2
    assert api.recall("everywhere", mode="text") and api.recall("sparrow", mode="text", sources=["memory"])
    assert len(Spool(api.runtime.settings.home).entries()) == 1


def test_a_user_leaves_no_trace_and_a_colleague_keeps_what_they_stored(api, marker, traces):
    colleague = share(api)
    converse(api, marker)
    code(api, marker)
    api.remember(f"{marker} holds everywhere", everywhere=True)
    for member in (api, colleague):
        member.remember("Deploys run on Tuesdays")
    post(colleague, "c", "My own words")
    assert marker in told(colleague.agent().start())
    api.ok("DELETE", "/api/me")
    assert traces() == set()
    with api.runtime.database.transaction() as tx:
        tables = tx.column(
            "SELECT table_name FROM information_schema.columns "
            "WHERE table_schema = current_schema() AND column_name = 'user_id'"
        )
    api.settle()
    marks = {"erasure_marks", "removed_notes"}
    assert {table for table in tables if rows(api, table, "user_id = %(user_id)s")} == marks
    assert [memory["content"] for memory in colleague.learnings()] == ["Deploys run on Tuesdays"]
    assert len(everything_said(colleague, "c")) == 1


def test_a_memory_goes_with_its_old_wordings_repeats_and_quotations(api, marker, traces):
    id = api.remember(f"The archive is called {marker}")["id"]
    api.ok("PATCH", f"/api/learnings/{id}", {"content": f"The old archive is called {marker}"})
    assert api.remember(f"The old archive is called {marker}")["status"] == "skipped"
    api.agent().start()
    context(api, "c", project=PROJECT)
    assert traces() >= {"archival_memory", "sightings", "memory_history", "injections", "cache"}
    api.ok("POST", f"/api/learnings/{id}/erase")
    assert traces() == set()
    assert api.post(f"/api/learnings/{id}/erase").status_code == 404


def test_an_erased_memory_is_not_learned_again_from_its_session(api, marker):
    agent = code(api, marker)
    (fix,) = api.learnings(type="ERROR_FIX")
    api.ok("POST", f"/api/learnings/{fix['id']}/erase")
    agent.end()
    api.settle()
    assert api.learnings(type="ERROR_FIX") == []


def test_only_its_author_erases_a_shared_memory(api):
    colleague = share(api)
    id = api.remember("Deploys run on Tuesdays")["id"]
    assert colleague.post(f"/api/learnings/{id}/erase").status_code == 403
    colleague.ok("DELETE", "/api/projects", project=PROJECT)
    assert [memory["id"] for memory in api.learnings()] == [id]


def test_what_another_conversation_also_said_stays_and_what_was_overridden_stands_again(api):
    for id, messages in {
        "first": ["I live in Berlin."],
        "erased": ["I live in Paris.", "I live in Rome.", "I'm allergic to peanuts."],
        "last": ["I'm allergic to peanuts."],
    }.items():
        post(api, id, *messages)
        api.settle()
    api.ok("DELETE", route("erased"))
    api.settle()
    left = {memory["content"]: memory["session_id"] for memory in api.learnings()}
    assert left == {"I live in Berlin.": "first", "I'm allergic to peanuts.": "last"}
    assert len(api.recall("Berlin peanuts", mode="text", sources=["memory"])) == 2


def test_an_erased_conversations_id_starts_afresh_even_with_old_dates(api, marker):
    converse(api, marker)
    api.ok("DELETE", route("c"))
    post(api, "c", said("I live in Graz.", created_at="2020-01-01T00:00:00"), project="another")
    api.settle()
    found = context(api, "c")
    assert ([turn["position"] for turn in found["recent_messages"]], found["summary"]) == ([1], "")
    assert known(api, "c") == ["I live in Graz."]


def test_a_users_erasure_touches_no_other_users_conversation_or_spool(api, marker, traces):
    converse(api, marker)
    agent = code(api, marker)
    before = traces()
    admin = "/api/admin/organisations"
    api.ok("POST", admin, {"name": (name := f"org{time.time_ns()}")})
    api.ok("POST", f"{admin}/{name}/users", {"name": "eve"})
    token = api.ok("POST", f"{admin}/{name}/tokens", {"user": "eve"})["token"]
    for path in (route("c"), f"/api/sessions/{agent.id}", f"/api/projects?project={PROJECT}", "/api/me"):
        assert api.delete(path, headers={"Authorization": f"Bearer {token}"}).status_code == 200
    assert traces() == before


@pytest.mark.parametrize("what", ["session", "project", "user"])
def test_a_replayed_spool_and_a_transcript_sent_again_bring_nothing_back(api, marker, traces, what):
    agent, earlier = api.agent(), time.time()
    line = {
        "type": "user",
        "uuid": "u1",
        "timestamp": datetime.now(UTC).isoformat(),
        "message": {"content": f"Always use the {marker} linter."},
    }
    transcript = {
        "host": "claude",
        "session_id": agent.id,
        "place": agent.workspace,
        "lines": [json.dumps(line)],
    }
    paths = {"session": f"sessions/{agent.id}", "project": f"projects?project={PROJECT}", "user": "me"}
    api.ok("DELETE", f"/api/{paths[what]}")
    agent.prompt(f"Please look at the {marker} module", at=earlier, replayed=True)
    api.ok("POST", "/api/transcripts", {**transcript, "final": True, "imported": True})
    agent.prompt("This is said after the erasure")
    agent.stop()
    api.settle()
    assert traces() == set()
    assert everything_said(api, agent.id)[0]["content"] == "This is said after the erasure"
    api.ok("DELETE", "/api/erasure-marks")
    assert api.ok("POST", "/api/transcripts", transcript)["new_events"] == 1


def test_another_replica_removes_its_file_of_an_erased_conversation(api, marker, traces, tmp_path):
    converse(api, marker)
    reconfigured(api, home=tmp_path / "replica").ok("DELETE", route("c"))
    assert traces() == {"file in conversations"}
    sync_files(api.runtime)
    assert traces() == set()


def test_a_cache_that_was_down_is_purged_when_it_is_back(api, marker, traces, redis):
    converse(api, marker)
    redis.stop()
    api.ok("DELETE", route("c"))
    api.settle()
    redis.start()
    assert traces() == {"cache"}
    with api.runtime.database.transaction() as tx:
        assert tx.run("UPDATE jobs SET run_at = now() WHERE org_id = %(org_id)s", vars(api.caller)) == 1
        assert get_seconds_until_due(tx, [PURGE_CACHE]) <= 0
    api.settle()
    assert traces() == set()
