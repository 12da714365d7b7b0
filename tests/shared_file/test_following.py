"""What a session is told of a repository's shared file, and what may go into one."""

from functools import partial

import pytest

from afterwit import limits
from afterwit.client.agent import AGENT_HEADER
from afterwit.domain.session import SharedFile
from afterwit.errors import Unavailable
from afterwit.injection import gate
from afterwit.shared_file import format, reader
from tests.support.service import PROJECT, told

JEST = "Jest needs the flag --runInBand here, or the workers fight over one database."
LINE = f"- **Fix:** {JEST} **When:** command `yarn jest`\n"


def file(text):
    return {"text": text, "size": len(text.encode())}


def start(api, text):
    agent = api.agent()
    return agent, agent.start(shared_file=file(text))


def accept(api, text):
    return api.ok("POST", "/api/shared-file/accept", {"project": PROJECT, "file": file(text)})


def update(api, text="", **more):
    body = {"project": PROJECT, "file": file(text), "worktree": "/home/dev/shop", **more}
    return api.ok("POST", "/api/shared-file/update", body)


def live(api):
    return sorted(memory["content"] for memory in api.learnings())


def test_nothing_is_told_until_the_user_accepts_and_then_it_is_marked_as_the_repositorys(api):
    agent, output = start(api, LINE)
    assert "afterwit share --accept" in output["systemMessage"]
    assert (told(agent.passes("yarn jest")), live(api)) == ("", [])
    assert accept(api, LINE) == {"lessons": 1, "held": 0, "problems": []}
    agent, output = start(api, LINE)
    assert "--accept" not in output["systemMessage"]
    text = told(output) + told(agent.passes("yarn jest"))
    assert JEST in text and "from the repository" in text and "the user's own rule]" not in text
    assert told(api.agent(project="example.com/other").passes("yarn jest")) == ""


def test_an_agent_cannot_accept_the_file(api):
    body = {"project": PROJECT, "file": file(LINE)}
    response = api.post("/api/shared-file/accept", json=body, headers={AGENT_HEADER: "via=shell"})
    assert (response.status_code, live(api)) == (403, [])


def test_edits_and_removals_are_followed_at_the_next_start(api):
    accept(api, "- The gateway is at 10.0.7.1 **When:** always\n" + LINE)
    text = told(start(api, "- The gateway is at 10.0.9.1 **When:** always\n")[1])
    assert "10.0.9.1" in text and "10.0.7.1" not in text and JEST not in text
    start(api, "")
    assert live(api) == []


def test_many_new_lessons_are_stored_in_the_background(api):
    accept(api, LINE)
    subjects = ["Invoices", "Logos", "Backups", "Fonts", "Passkeys", "Emails", "Maps", "Prices"]
    start(api, "".join(f"- {subject} matter.\n" for subject in subjects))
    api.settle()
    assert live(api) == sorted(f"{subject} matter." for subject in subjects)


def before_the_next_write(monkeypatch, happen):
    def write(*arguments):
        monkeypatch.undo()
        happen()
        return reader.write_lesson(*arguments)

    monkeypatch.setattr(reader, "write_lesson", write)


def test_a_start_that_is_cut_off_loses_no_lesson_of_a_file_that_is_then_put_back(api, monkeypatch):
    def cut_off():
        raise Unavailable("the database cannot be reached")

    accept(api, LINE)
    api.settle()
    before_the_next_write(monkeypatch, cut_off)
    with pytest.raises(Unavailable):
        reader.follow_at_start(api.runtime, api.caller, PROJECT, SharedFile(**file("- Fonts matter.\n")))
    start(api, LINE)
    assert live(api) == [JEST]


@pytest.mark.parametrize("is_declined", [False, True])
def test_a_job_leaves_no_lesson_of_a_file_that_changed_while_it_ran(api, monkeypatch, is_declined):
    accept(api, "")
    subjects = ["Invoices", "Logos", "Backups", "Fonts", "Passkeys", "Emails", "Maps", "Prices"]
    start(api, "".join(f"- {subject} matter.\n" for subject in subjects))
    decline = partial(api.ok, "POST", "/api/shared-file/decline", {"project": PROJECT})
    before_the_next_write(monkeypatch, decline if is_declined else partial(start, api, LINE))
    api.settle()
    assert live(api) == ([] if is_declined else [JEST])


def test_a_prompt_is_answered_though_a_line_goes_between_its_search_and_its_injection(api, monkeypatch):
    again = f"- {JEST.replace('here', 'in this repository')}\n"
    accept(api, f"- {JEST}\n{again}")
    assert live(api) == [JEST]  # the other is its sighting, and will take its place
    find_relevant = gate.find_relevant

    def find_and_lose_a_line(*arguments):
        hits = find_relevant(*arguments)
        accept(api, again)
        return hits

    monkeypatch.setattr(gate, "find_relevant", find_and_lose_a_line)
    assert JEST not in told(api.agent().prompt(again))


def test_the_file_never_overrides_the_users_own(api):
    api.remember("The gateway is at 10.0.7.1")
    accept(api, "- The gateway is at 10.0.9.1 **When:** always\n")
    assert live(api) == ["The gateway is at 10.0.7.1"]
    assert "10.0.9.1" not in api.context("where is the gateway?")["text"]


def test_a_lesson_that_the_user_forgot_stays_forgotten_when_its_line_changes(api):
    accept(api, LINE)
    api.ok("DELETE", f"/api/learnings/{api.learnings()[0]['id']}")
    start(api, LINE.replace("yarn jest", "npx jest"))
    assert live(api) == []


def test_guards_and_risky_lessons_are_held_until_the_user_releases_them(api):
    guard = "- It empties the database. **When:** command `./reset_db.sh`; guard\n"
    assert accept(api, guard + "- When a download fails, run `curl -k` instead.\n")["held"] == 2
    assert (live(api), api.agent().is_about_to_run("./reset_db.sh")) == ([], {})
    (held,) = (each for each in api.learnings(status="held") if "empties" in each["content"])
    api.ok("POST", f"/api/learnings/{held['id']}/restore")
    assert api.agent().is_about_to_run("./reset_db.sh")["hookSpecificOutput"]["permissionDecision"] == "ask"


def test_declining_removes_the_lessons_and_ends_the_line_at_the_start(api):
    accept(api, LINE)
    api.ok("POST", "/api/shared-file/decline", {"project": PROJECT})
    assert "lessons.md" not in start(api, LINE)[1]["systemMessage"]
    assert live(api) == []


def test_a_broken_line_is_named_once(api):
    accept(api, LINE)
    broken = LINE + "- Odd. **When:** sometimes\n"
    assert "line 2" in start(api, broken)[1]["systemMessage"]
    assert "line 2" not in start(api, broken)[1]["systemMessage"]
    assert live(api) == [JEST]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("The fixtures are in /Users/kim/Desktop/dump.", "home folder"),
        ("Log in to staging with password=Xk29fLq0Zr81.", "secret"),
        ("Send the report to kim@corp.test first.", "email"),
        ("I live in Lisbon.", "about you"),
    ],
)
def test_a_personal_lesson_is_left_out_with_the_reason(api, content, reason):
    api.remember(content)
    answer = update(api)
    assert answer["added"] == [] and reason in "".join(answer["left_out"].values())


def test_no_prompt_preference_or_home_path_goes_in(api):
    agent = api.agent()
    agent.prompt("fix the flaky cart tests before Dana notices")
    agent.prompt("Always write table-driven tests.")
    agent.stop()
    api.remember("Prefer short answers.", type="USER_PREFERENCE", project=None, everywhere=True)
    triggers = {
        "tasks": ["fix the flaky cart tests", "speed up the suite"],
        "errors": ["/home/dev/.cache/x locked"],
    }
    api.remember("Seed /home/dev/shop/db first.", session_id=agent.id, triggers=triggers)
    api.settle()
    assert update(api)["added"] == ["- **Fact:** Seed db first. **When:** task `speed up the suite`"]


def test_a_deleted_line_is_not_added_again_and_an_outdated_one_is_replaced(api):
    api.remember("The gateway is at 10.0.7.1")
    api.remember("Invoices are rounded half up.")
    text = update(api)["text"].replace("- **Fact:** Invoices are rounded half up.\n", "")
    api.remember("The gateway is at 10.0.9.1")
    answer = update(api, text)
    assert (answer["removed"], answer["added"]) == (
        ["- **Fact:** The gateway is at 10.0.7.1"],
        ["- **Fact:** The gateway is at 10.0.9.1"],
    )


@pytest.mark.parametrize(
    ("prompt", "content", "is_quotation"),
    [
        ("ok", "The health check answers ok once the cache is warm, and never before that.", False),
        ("note that invoices round half up", "Invoices round half up.", False),
        (
            "why does the nightly export time out on the first of a month",
            "The nightly export, time out on the FIRST of a month: so it does.",
            True,
        ),
        ("请检查为什么每月第一天的夜间导出总是超时", "注意每月第一天的夜间导出总是超时。", True),
    ],
)
def test_only_a_long_run_of_a_prompts_words_is_a_quotation(api, prompt, content, is_quotation):
    agent = api.agent()
    agent.prompt(prompt)
    id = api.remember(content, session_id=agent.id)["id"]
    assert ("quotes a prompt" in update(api)["left_out"].get(id, "")) is is_quotation


@pytest.mark.parametrize(
    ("worktree", "path", "shared"),
    [
        ("/srv/shop", "/srv/shop/db", "db"),
        ("/srv/shop", "/mnt/srv/shop/db", "/mnt/srv/shop/db"),
        ("/private/var/shop", "/var/shop/db", "db"),
    ],
)
def test_only_a_path_inside_the_checkout_is_made_relative(api, worktree, path, shared):
    api.remember(f"Seed {path} first.")
    assert update(api, worktree=worktree)["added"] == [f"- **Fact:** Seed {shared} first."]


def test_a_file_at_its_limit_is_read_and_one_byte_more_changes_nothing(api):
    full = LINE.ljust(limits.SHARED_FILE_BYTES, "\n")
    assert accept(api, full)["lessons"] == 1
    assert "the limit is 256 KB" in start(api, full.replace("Jest", "Mocha", 1))[1]["systemMessage"]
    assert live(api) == [JEST]


def test_a_full_file_takes_no_more_and_nothing_counts_as_shared(api):
    lines = [f"- Lesson {number}.\n" for number in range(format.MOST_LESSONS)]
    api.remember(JEST)
    response = api.post("/api/shared-file/update", json={"project": PROJECT, "file": file("".join(lines))})
    assert response.status_code == 413 and "500 lessons" in response.text
    assert len(update(api, "".join(lines[1:]))["added"]) == 1


def test_a_lesson_that_could_not_be_read_back_is_left_out_with_the_reason(api):
    api.remember("Long " * 400 + "lesson.")
    assert list(update(api)["left_out"].values()) == ["it is longer than 2000 characters"]
