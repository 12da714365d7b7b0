"""The two scripts that Continuous-Claude's users call, under a plain Python 3.9."""

import json
import re
import subprocess
from datetime import UTC, datetime, timedelta

import pytest

from tests.support.hooks import python39
from tests.support.processes import free_port
from tests.support.tools import REPOSITORY

POOL = "The connection pool must be closed before the worker forks."


@pytest.fixture
def script(service, project):
    def run(name, *arguments, **variables):
        command = [python39(), REPOSITORY / "scripts" / f"{name}.py", *arguments]
        env = {"AFTERWIT_HOME": str(service.home), "LC_ALL": "C", **variables}
        return subprocess.run(command, cwd=project, env=env, capture_output=True, encoding="utf-8")

    return run


def recalled(script, *arguments):
    return json.loads(script("recall_learnings", "--json", *arguments).stdout)["results"]


def test_a_learning_is_stored_then_skipped_then_recalled_in_the_known_shapes(script):
    flags = (
        "--session-id",
        "s1",
        "--content",
        POOL,
        "--type",
        "error_fix",
        "--tags",
        "db,fork",
        "--confidence",
        "high",
    )
    stored = script("store_learning", *flags).stdout
    assert re.fullmatch(
        r"Learning stored \(id: [0-9a-f-]{36}\)\n  Backend: postgres\n  Content: 59 chars\n", stored
    )
    assert script("store_learning", *flags).stdout.startswith(
        "~ Learning skipped: duplicate (similarity: 1.00)\n"
    )
    again = json.loads(script("store_learning", *flags, "--json").stdout)
    assert again["success"] and again["skipped"] and again["existing_id"] in stored

    printed = script("recall_learnings", "-q", "connection pool", "--provider", "local").stdout
    assert re.fullmatch(rf"1\. \[0\.033\] Session: s1 \(\d{{4}}-\d\d-\d\d \d\d:\d\d\)\n   {POOL}\n", printed)
    [hit] = recalled(script, "-q", "forks", "--text-only")
    assert (hit["id"], hit["learning_type"], hit["session_id"]) == (again["existing_id"], "ERROR_FIX", "s1")


def test_without_content_the_parts_that_are_not_none_make_the_learning(script):
    parts = ("--worked", "NONE", "--failed", "Мокать базу данных", "--decisions", "none", "--json")
    stored = json.loads(script("store_learning", *parts).stdout)
    assert (stored["backend"], stored["embedding_dim"]) == ("postgres", 384)
    [hit] = recalled(script, "-q", "базу")
    assert (hit["content"], hit["learning_type"]) == ("What failed: Мокать базу данных", "FAILED_APPROACH")


def test_a_learning_stays_in_its_project_unless_it_is_global(script, service, tmp_path):
    elsewhere = ("--project-dir", str(tmp_path / "other"))
    script("store_learning", "--content", "Zebras are indexed nightly.", *elsewhere)
    everywhere = script(
        "store_learning",
        "--content",
        "I like zebra striping in tables.",
        "--scope",
        "GLOBAL",
        "--json",
        *elsewhere,
    )
    found = [hit["content"] for hit in recalled(script, "-q", "zebra")]
    service.http.delete(f"/api/learnings/{json.loads(everywhere.stdout)['memory_id']}").raise_for_status()
    assert found == ["I like zebra striping in tables."]


def test_what_is_below_the_threshold_is_no_hit(script):
    script("store_learning", "--content", POOL)
    done = script("recall_learnings", "-q", "banana bread recipe")
    assert (done.returncode, done.stdout) == (0, "No matching learnings found.\n")
    assert len(recalled(script, "-q", "banana bread recipe", "--vector-only", "-t", "-1")) == 1


def test_the_vector_score_mixes_cosine_and_recency(script, service, project):
    created_at = (datetime.now(UTC) - timedelta(days=15)).isoformat()
    body = {"content": POOL, "type": "FACT", "project": str(project), "created_at": created_at}
    service.http.post("/api/learnings", json=body).raise_for_status()
    [hit] = recalled(script, "-q", POOL, "--vector-only", "-r", "0.4")
    assert hit["score"] == pytest.approx(0.6 * 1 + 0.4 * 0.5, abs=0.01)


def test_a_failure_exits_1_in_text_and_0_with_json(script):
    text = script("store_learning", "--content", POOL, "--type", "GOSSIP")
    assert (
        text.returncode == 1
        and text.stdout.startswith("Failed to store learning: ")
        and "FACT" in text.stdout
    )
    as_json = script("store_learning", "--content", POOL, "--json", AFTERWIT_PORT=str(free_port()))
    answer = json.loads(as_json.stdout)
    assert as_json.returncode == 0 and answer["success"] is False and "afterwit up" in answer["error"]
