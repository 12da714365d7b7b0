"""The limits on triggers, and on what hooks send about lessons: each just under and just over.

Those of the shared file and of memory files are tested with their other behaviour.
"""

import json

import pytest

from afterwit import limits
from afterwit.client.instructions import read_instructions
from afterwit.domain.triggers import TRIGGER_LIST_KEYS
from afterwit.extract.triggers.formatting import LONGEST_TRIGGER, MOST_OF_A_KIND
from tests.support.service import PROJECT, told

LESSON = "Warm the quokka cache before the nightly export."


def list_triggers(count=MOST_OF_A_KIND, length=LONGEST_TRIGGER):
    return [f"warm{number}".ljust(length, "a") for number in range(count)]


def refusal(api, path, body):
    response = api.post(path, json={"project": PROJECT, **body})
    assert response.status_code in (404, 409, 413, 422)
    return response.json()["error"]["message"]


def test_a_lesson_keeps_the_most_and_longest_triggers_and_the_last_of_each_kind_fires(api):
    texts = list_triggers()
    api.remember(LESSON, triggers=dict.fromkeys(TRIGGER_LIST_KEYS, texts))
    (stored,) = api.learnings()
    assert all(stored["triggers"][kind] == texts for kind in TRIGGER_LIST_KEYS)
    last = texts[-1]
    for output in (api.agent().reads(last), api.agent().passes(last), api.agent().fails("make", last)):
        assert LESSON in told(output)


@pytest.mark.parametrize("kind", TRIGGER_LIST_KEYS)
@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (list_triggers(count=MOST_OF_A_KIND + 1), "the limit is 20"),
        (list_triggers(length=LONGEST_TRIGGER + 1), "over 300 characters"),
    ],
    ids=["too many", "too long"],
)
def test_triggers_over_a_limit_are_refused_by_name_and_change_nothing(api, kind, texts, cause):
    id = api.remember(LESSON, triggers={"always": True})["id"]
    before = api.learnings()
    message = refusal(api, "/api/learnings", {"content": "Other.", "type": "FACT", "triggers": {kind: texts}})
    assert f"triggers.{kind}" in message and cause in message
    assert cause in api.patch(f"/api/learnings/{id}", json={"triggers": {kind: texts}}).text
    assert api.learnings() == before


def test_a_lessons_file_is_taken_up_to_the_limit_of_a_path(api):
    path = "a" * limits.PATH_BYTES
    body = {"content": LESSON, "type": "FACT", "files": [f"{path}a"]}
    assert "the limit is 4 KB" in refusal(api, "/api/learnings", body)
    assert api.remember(LESSON, files=[path])["status"] == "stored"


def test_an_empty_key_is_no_key(api):
    assert [api.remember(text, key="")["status"] for text in (LESSON, "Fonts matter.")] == ["stored"] * 2


def test_error_pieces_that_end_in_one_another_still_fire_on_a_long_output(api):
    api.remember(LESSON, triggers={"errors": ["z" * length for length in range(281, 301)]})
    assert LESSON in told(api.agent().fails("make", "z" * 200_000))


def test_a_compaction_keeps_its_first_lessons_whatever_their_triggers(api):
    subjects = ["Invoices", "Logos", "Backups", "Fonts", "Passkeys", "Emails"]
    commands = ["", "a" * (LONGEST_TRIGGER + 1), *list_triggers(MOST_OF_A_KIND + 1, 10)]
    lines = (json.dumps({"content": f"{subject} matter.", "commands": commands}) for subject in subjects)
    summary = "<afterwit-lessons>\n{}\n</afterwit-lessons>".format("\n".join(lines))
    api.agent().hook("PostCompact", trigger="auto", compact_summary="Talk. " * 100_000 + summary)
    stored = {memory["content"]: memory["triggers"]["commands"] for memory in api.learnings()}
    assert stored == {f"{subject} matter.": commands[2:-1] for subject in subjects[:5]}


@pytest.mark.parametrize(("past_the_limit", "is_injected"), [(0, False), (len(LESSON), True)])
def test_instructions_count_up_to_their_limit_and_more_cost_no_call(api, past_the_limit, is_injected):
    api.remember(LESSON, triggers={"always": True})
    instructions = LESSON.rjust(limits.INSTRUCTIONS_BYTES + past_the_limit, "\n")
    assert (LESSON in told(api.agent().start(instructions=instructions))) is is_injected
    assert (LESSON in api.context(instructions=instructions)["text"]) is is_injected


def test_a_hook_reads_only_the_first_files_that_instructions_include(tmp_path):
    names = [f"part{number}.md" for number in range(21)]
    (tmp_path / "CLAUDE.md").write_text(" ".join(f"@{name}" for name in names))
    for name in names:
        (tmp_path / name).write_text(f"Text of {name}")
    text = read_instructions(str(tmp_path.resolve()), str(tmp_path))
    assert "Text of part19.md" in text and "Text of part20.md" not in text


def test_a_checkout_report_renames_a_trigger_only_to_one_within_the_limit(api):
    api.remember(LESSON, triggers={"files": ["cache.py"]})
    longest = "a" * LONGEST_TRIGGER

    def report(new):
        return {"project": PROJECT, "check": {"worktree": "/srv/shop", "renamed": {"file:cache.py": new}}}

    assert "at most 300 characters" in refusal(api, "/api/evidence", report(f"{longest}a"))
    api.ok("POST", "/api/evidence", report(longest))
    assert api.learnings()[0]["triggers"]["files"] == ["cache.py", longest]


def test_a_checkout_report_has_no_more_branches_than_memories_are_checked(api):
    def report(count):
        branches = {str(number): {"state": "unknown"} for number in range(count)}
        return {"project": PROJECT, "check": {"worktree": "/srv/shop", "branches": branches}}

    api.ok("POST", "/api/evidence", report(limits.CHECKED_MEMORIES))
    assert "at most 20000" in refusal(api, "/api/evidence", report(limits.CHECKED_MEMORIES + 1))


def test_a_transcript_cannot_file_more_lines_elsewhere_than_it_has(api):
    def part(indexes):
        elsewhere = [{"place": {"project": "example.com/other"}, "lines": indexes}]
        session = {"host": "claude", "session_id": "one", "place": {"project": PROJECT}}
        return {**session, "lines": ["{}"], "elsewhere": elsewhere}

    api.ok("POST", "/api/transcripts", part([0]))
    assert "more indexes than there are lines" in refusal(api, "/api/transcripts", part([0, 0]))


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("/api/pairs/settle", {"ids": ["abcd"] * 3, "keep": "both"}, "at most 2"),
        ("/api/pairs/settle", {"ids": ["abcd"] * 2, "keep": ["abcd"] * 3}, "keep"),
        ("/api/pairs/settle", {"ids": ["a" * limits.MB] * 2, "keep": "both"}, "there is no memory"),
        ("/api/review", {"session_id": "a" * (limits.ID_BYTES + 1)}, "the limit is 256 bytes"),
        ("/api/review", {"project": "a" * (limits.PROJECT_BYTES + 1)}, "the limit is 1 KB"),
        ("/api/shared-file/update", {"ids": ["abcd"] * (limits.PAGE_SIZE + 1)}, "at most 1000"),
    ],
    ids=["ids", "keep", "an id", "session", "project", "shared ids"],
)
def test_an_argument_over_its_limit_gets_a_short_error_that_names_the_cause(api, path, body, cause):
    message = refusal(api, path, body)
    assert cause in message and len(message) < 300


def test_a_review_takes_arguments_at_their_limits(api):
    body = {"project": "a" * limits.PROJECT_BYTES, "session_id": "a" * limits.ID_BYTES}
    assert api.ok("POST", "/api/review", body)["sessions"] == []
