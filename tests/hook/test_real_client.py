"""The main job, through the real Claude Code client."""

import subprocess

import pytest

from tests.support.claude_client import drive, hook_errors, isolated_service
from tests.support.scripted_model import calls, says

CHECK = """echo checking cart total
grep -q 'sum(prices)$' cart.py || { echo 'AssertionError: total([2, 3]) is 4, expected 5'; exit 1; }
"""
DECISION = (
    "I chose integer cents instead of floats for prices in cart.py, "
    "because floats round differently from the payment gateway."
)


def make_project(folder):
    folder.mkdir()
    subprocess.run(["git", "init", "-q", folder], check=True)
    (folder / "cart.py").write_text("def total(prices):\n    return sum(prices) - 1\n")
    (folder / "check.sh").write_text(CHECK)
    return folder


@pytest.fixture(scope="module")
def story(tmp_path_factory, server_url, models):
    """Session one fails, edits and passes; two follows it; three is in another project."""
    folder = tmp_path_factory.mktemp("client")
    shop, other = make_project(folder / "shop"), make_project(folder / "other")
    cart = str(shop / "cart.py")
    check = calls("Bash", command="sh check.sh")
    with isolated_service(folder, server_url) as service:
        service.run("install")
        fixing = [
            check,
            calls("Read", file_path=cart),
            calls("Edit", file_path=cart, old_string="sum(prices) - 1", new_string="sum(prices)"),
            says(DECISION) + check,
            says("The total is right now."),
        ]
        first = drive(service, shop, "The cart total is wrong. Please fix it.", fixing)
        assert (first.returncode, first.stderr) == (0, "")
        service.settle()
        learned = service.http.get("/api/learnings", params={"project": str(shop)}).json()["results"]
        second = drive(service, shop, "Why was the cart total wrong?", [says("I see.")])
        elsewhere = drive(service, other, "Why was the cart total wrong?", [check, says("I see.")])
        service.settle()
        imported = service.run("import", "--json").json
        errors = hook_errors(service)
    return {
        "learned": learned,
        "second": second,
        "elsewhere": elsewhere,
        "errors": errors,
        "shop": shop,
        "imported": imported,
    }


def test_the_second_session_is_told_the_fix(story):
    assert "total([2, 3]) is 4, expected 5" in story["second"].sent
    assert "sum(prices) - 1" in story["second"].sent


def test_a_session_in_another_project_is_not_told_even_on_the_same_error(story):
    assert "total([2, 3]) is 4, expected 5" in story["elsewhere"].sent
    assert "sum(prices)" not in story["elsewhere"].sent


def test_a_fix_that_hooks_and_the_transcript_both_saw_is_one_memory(story):
    assert [memory["times_seen"] for memory in story["learned"] if memory["type"] == "ERROR_FIX"] == [1]


def test_words_that_only_the_transcript_holds_are_learned(story):
    assert any("integer cents" in memory["content"] for memory in story["learned"])


def test_importing_sessions_that_were_captured_live_adds_nothing(story):
    assert (story["imported"]["sessions"], story["imported"]["learned"]) == (3, [])


def test_the_client_saw_no_hook_fail(story):
    assert story["errors"] == []


def test_nothing_is_written_into_the_repository(story):
    assert sorted(path.name for path in story["shop"].iterdir()) == [".git", "cart.py", "check.sh"]
