"""The text of the shared file, as afterwit writes it and as people type it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from afterwit.client.shared_file import SHARED_FILE, read_shared_file
from afterwit.domain.memory import MemoryType
from afterwit.domain.triggers import Triggers
from afterwit.extract.triggers.formatting import LONGEST_TRIGGER, MOST_OF_A_KIND
from afterwit.shared_file import format
from afterwit.shared_file.format import Lesson

TEXT = st.text("ab `*#-;:<>!é密", min_size=1, max_size=20).map(format.flatten).filter(bool)
VALUES = st.lists(TEXT, max_size=2).map(tuple)
LESSONS = st.builds(
    Lesson,
    TEXT,
    st.sampled_from(sorted(format.SHAREABLE_TYPES)),
    st.builds(Triggers, VALUES, VALUES, VALUES, VALUES, st.booleans()),
)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(LESSONS, max_size=4, unique_by=lambda lesson: format.render(lesson).casefold()))
def test_lessons_read_back_whole_and_their_order_does_not_depend_on_when_they_were_added(lessons):
    lines = list(map(format.render, lessons))
    text = format.update("", add=lines, remove=[])
    read, problems = format.parse(text)
    assert (set(read), problems) == (set(lessons), [])
    assert text == format.update("", add=reversed(lines), remove=[])


@pytest.mark.parametrize(
    ("typed", "lesson"),
    [
        ("- Use pnpm.", Lesson("Use pnpm.")),
        ("Use pnpm.", Lesson("Use pnpm.")),
        ("1. Use\n   pnpm.", Lesson("Use pnpm.")),
        ("* **fix**: Use pnpm.", Lesson("Use pnpm.", MemoryType.ERROR_FIX)),
        ("- **Note:** Use pnpm.", Lesson("**Note:** Use pnpm.")),
        (
            "- Use pnpm. **when**: Command: `npm`, always.",
            Lesson("Use pnpm.", triggers=Triggers(commands=("npm",), always=True)),
        ),
        ("## Never\n\n- Drop the audit schema", Lesson("Never: Drop the audit schema")),
        ("- Run\n```sh\n# first\nmake\n```", Lesson("Run ```sh # first make ```")),
        ("Never\n-----\n- Drop the audit schema", Lesson("Never: Drop the audit schema")),
        ("##\xa0Never\n-\xa0Drop the audit schema", Lesson("Never: Drop the audit schema")),
        ("Use pnpm.\n---", Lesson("Use pnpm.")),
        ("• Use pnpm.", Lesson("Use pnpm.")),
        ("<!-- a\n- remark -->\n---\n- Use pnpm.", Lesson("Use pnpm.")),
    ],
)
def test_a_line_that_a_person_typed_is_a_lesson(typed, lesson):
    assert format.parse(f"{format.HEADER}- First.\n{typed}\n") == ([Lesson("First."), lesson], [])


def test_a_broken_line_is_named_and_the_rest_are_read():
    text = "- One.\n<<<<<<< HEAD\n- Two. **When:** on Tuesdays\n- Three. **When:** guard\n- Four.\n"
    lessons, problems = format.parse(text)
    assert lessons == [Lesson("One."), Lesson("Four.")]
    assert [problem[:6] for problem in problems] == ["line 2", "line 3", "line 4"]


def test_an_update_keeps_what_was_typed_and_puts_nothing_under_a_heading():
    typed = "# Notes\r\n\r\n## Never\r\n\r\n*   Drop the schema\r\n"
    text = format.update(typed, add=["- **Fact:** Use pnpm."], remove=[])
    assert text == "# Notes\r\n\r\n- **Fact:** Use pnpm.\r\n\r\n## Never\r\n\r\n*   Drop the schema\r\n"


def test_a_list_that_is_indented_as_a_whole_has_a_lesson_a_line_also_after_an_update():
    typed = "# Lessons\n\n  - One,\n    continued.\n  - Two.\n"
    text = format.update(typed, add=["- **Fact:** Use pnpm."], remove=[])
    assert format.parse(text) == ([Lesson("Use pnpm."), Lesson("One, continued."), Lesson("Two.")], [])


def test_a_merge_conflict_is_not_taken_for_an_underlined_heading():
    lessons, problems = format.parse("<<<<<<< HEAD\nUse pnpm\n=======\nUse bun\n>>>>>>> main\n")
    assert (lessons, len(problems)) == ([Lesson("Use pnpm"), Lesson("Use bun")], 3)


def test_a_code_block_that_is_never_closed_is_named():
    lessons, (problem,) = format.parse("- One.\n- Run\n```sh\nmake\n- Two.\n")
    assert lessons == [Lesson("One.")] and problem.startswith("line 2: its code block is never closed")


CLEAN = (
    f"{format.HEADER}- **Fix:** Tip at the café. **When:** file `a.py`\n\n## Never\n\n- Drop the\n  schema\n"
)
READ = [
    Lesson("Tip at the café.", MemoryType.ERROR_FIX, Triggers(files=("a.py",))),
    Lesson("Never: Drop the schema"),
]


def read_as_saved(worktree, raw):
    (worktree / SHARED_FILE).parent.mkdir()
    (worktree / SHARED_FILE).write_bytes(raw)
    return read_shared_file(str(worktree))["text"]


@pytest.mark.parametrize(
    "raw",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", " \n").rstrip().encode(),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.replace("> What", "\x1b[1m> What\x1b[0m").encode(),
        f"---\ntitle: Lessons\n---\n{CLEAN}".encode(),
    ],
    ids=["BOM", "UTF-16", "CR", "trailing spaces", "no-break spaces", "colour codes", "front matter"],
)
def test_a_file_as_people_save_it_is_read_and_updated_like_a_clean_one(tmp_path, raw):
    text = read_as_saved(tmp_path, raw)
    assert format.parse(text) == (READ, [])
    updated = format.update(text, add=["- **Fact:** Use pnpm."], remove=[format.render(READ[0])])
    assert format.parse(updated) == ([Lesson("Use pnpm."), READ[1]], [])


def test_a_lesson_in_another_encoding_is_named_and_not_misread(tmp_path):
    lessons, problems = format.parse(read_as_saved(tmp_path, CLEAN.encode("cp1252")))
    assert (lessons, problems) == (READ[1:], ["line 6: a character is not UTF-8; save the file as that"])


def test_a_lesson_at_every_limit_reads_back_whole():
    values = tuple(f"{number:03}".ljust(LONGEST_TRIGGER, "a") for number in range(MOST_OF_A_KIND))
    lesson = Lesson("a" * format.LONGEST_LESSON, triggers=Triggers(values, values, values, values))
    assert format.parse(format.render(lesson)) == ([lesson], [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("- " + "a" * (format.LONGEST_LESSON + 1), "longer than 2000 characters"),
        (f"## {'a' * format.LONGEST_LESSON}\n- Short.", "longer than 2000 characters"),
        ("- Short. **When:** " + "file `a`; " * (MOST_OF_A_KIND + 1), "20 triggers a kind"),
        (f"- Short. **When:** error `{'a' * (LONGEST_TRIGGER + 1)}`", "of 300 characters"),
    ],
    ids=["text", "heading", "triggers", "trigger"],
)
def test_a_lesson_over_a_limit_is_named_and_costs_no_other(line, cause):
    lessons, (problem,) = format.parse(f"- First.\n{line}\n")
    assert lessons == [Lesson("First.")] and cause in problem


def test_lessons_past_the_most_and_problems_past_the_first_are_counted():
    full = "".join(f"- Lesson {number}.\n" for number in range(format.MOST_LESSONS))
    assert format.parse(full)[1] == []
    lessons, problems = format.parse("-\n" * 1000 + f"{full}- One more.\n")
    assert (len(lessons), len(problems)) == (format.MOST_LESSONS, format.MOST_PROBLEMS + 2)
    assert (problems[0], problems[-1]) == ("from line 1501 on: the limit is 500 lessons", "980 more lines")
