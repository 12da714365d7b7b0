"""Lessons that no cue phrase marks: they are known by where they stand in a session."""

import pytest

from tests.extract.session import Session
from tests.extract.stories import STORIES

ERROR = "It fails on deploy:\n\nError: Cannot find module 'sharp' in the serverless bundle"
GUESS = (
    "The bundler drops `sharp` because it is not imported directly. I added it to `include` in the config."
)


@pytest.mark.parametrize("story", STORIES)
def test_each_lesson_of_a_session_is_whole_in_one_memory_and_little_else_is_kept(story):
    session, lessons = story()
    kept = [draft.content for draft in session.kept() if not draft.key.startswith("checks:")]
    for words in lessons:
        assert any(all(word in content for word in words) for content in kept), (words, kept)
    assert len(kept) == len(lessons)


@pytest.mark.parametrize("story", STORIES)
def test_a_later_greeting_changes_no_memory(story):
    session, _ = story()
    before = [(draft.key, draft.content) for draft in session.kept()]
    session.user("good morning").say("Good morning!")
    assert [(draft.key, draft.content) for draft in session.kept()] == before


def explained():
    return Session().user(ERROR).edit("[]", "['sharp']", "bundle.json").say(GUESS)


def test_a_fix_is_withdrawn_when_the_same_error_is_pasted_again():
    assert explained().one("WORKING_SOLUTION")
    assert not explained().user(ERROR.replace("It fails on deploy", "Ugh")).kept("WORKING_SOLUTION")


def test_a_fix_stands_when_the_next_error_is_another():
    assert explained().user("Now:\n\nError: the function exceeds 50 MB with sharp").one("WORKING_SOLUTION")


def test_a_diagnosis_that_the_user_doubts_is_not_kept():
    assert explained().user("Are you sure? It loaded yesterday.").kept() == []


def test_a_command_that_a_second_task_needs_is_kept_with_its_purpose():
    command = "helm dependency update charts/api --verify"
    session = Session().user("Bump the Redis chart.").say("Now refresh the chart dependency lock:")
    assert session.run(command).say("Done.").kept() == []
    session.user("Bump the Postgres chart too.").run(command).say("Done.")
    assert session.one("WORKING_SOLUTION").content == (
        f"To refresh the chart dependency lock, run `{command}`."
    )


def test_a_list_of_checks_that_passed_hands_over_no_command():
    session = Session().user("Tidy the module.").edit().run("gofmt -s .").run("gofmt -l .")
    assert session.say("`gofmt -l` clean, and so is the build, because nothing moved.").kept() == []


def test_a_bypass_is_never_handed_over_as_a_command():
    session = Session().user("Ship it.").run("npm publish --no-verify")
    assert session.say("Use `npm publish --no-verify` instead, because the hook is slow.").kept() == []


def test_an_explanation_does_not_make_an_updated_expectation_a_fix():
    session = Session().edit("'Bad'", "'Invalid'").fail("pytest", "AssertionError: assert 'Invalid' == 'Bad'")
    session.say("The problem is that `test_error` expects `Bad`, but the message is `Invalid`.")
    assert not session.edit("'Bad'", "'Invalid'", "tests/test_cart.py").run("pytest").kept("ERROR_FIX")


def test_a_dead_end_and_the_decision_after_it_are_two_memories():
    dead_end = "I tried using Celery but it didn't work because it requires a broker that we cannot run."
    decision = "I decided to use a PostgreSQL table for the job queue because it needs no extra servers."
    session = Session().user("Add a job queue.").think(f"{dead_end} {decision}").edit().say("Done.")
    assert session.one("FAILED_APPROACH").content == dead_end
    assert decision in session.one("ARCHITECTURAL_DECISION").content


def test_what_comes_next_is_found_in_the_middle_of_a_line():
    handoff = (
        Session().user("Add a dark theme.").edit().say("Added the dark theme. Next: add a toggle.").handoff
    )
    assert (handoff.what_worked, handoff.next_steps) == (("Added the dark theme.",), ("add a toggle.",))


def test_a_plan_that_the_user_rejects_is_not_a_decision():
    plan = "# Use Kafka\n\n## Context\n\nThe `jobs` table cannot keep up, because every poll locks it."
    session = Session().user("Speed up the queue.")
    session.tool("ExitPlanMode", {"plan": plan}, "The user doesn't want to proceed.", failed=True)
    assert session.edit().say("Done.").kept() == []


def test_a_memory_restated_before_anything_was_looked_at_is_not_learned():
    echo = "`alembic upgrade` requires the `DB_URL` variable, because `env.py` has no default."
    assert Session().user("Add a column.").say(echo).edit().say("Done.").kept() == []
