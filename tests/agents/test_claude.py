import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from afterwit.agents.adapter import load_adapter
from afterwit.domain.event import CallEnding, EventKind, HookKind, ToolKind
from afterwit.domain.session import HookReply
from afterwit.errors import InvalidInput
from afterwit.extract.learn import run_rules
from afterwit.extract.session.timeline import Timeline
from tests.extract.session import ROOT, START, WORKSPACE, Session

FIXTURES = Path(__file__).parents[1] / "fixtures/claude"
PAYLOADS = {path.stem: json.loads(path.read_text()) for path in sorted(FIXTURES.glob("payloads/*.json"))}
CLAUDE = load_adapter("claude")


def hook(name, **changed):
    return CLAUDE.read_hook({**PAYLOADS[name], **changed}, "call-key", START)


def recording(name):
    return (FIXTURES / "recordings" / f"{name}.jsonl").read_text().splitlines()


def texts(events, kind):
    return [event.text for event in events if event.kind is kind]


def test_an_unknown_host_is_refused_with_the_known_ones():
    with pytest.raises(InvalidInput, match="claude"):
        load_adapter("emacs")


@pytest.mark.parametrize(
    "name",
    [
        *("UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure", "PostToolUse.Edit"),
        *("PostToolUse.Write", "PostToolUse.Read", "PostToolUse.in_subagent", "Stop", "SubagentStop"),
    ],
)
def test_a_hook_and_the_transcript_see_one_moment_alike(name):
    lines = recording("print_session") + recording("print_session.subagent")
    recorded = {event.key: event for event in CLAUDE.read_lines(lines).events}
    seen = hook(name).events
    assert seen
    for event in seen:
        own = dict.fromkeys(("at", "author", "parents", "line_key"))  # each side reports its own
        assert vars(event) | own == vars(recorded[event.key]) | own


@pytest.mark.parametrize(
    "name", ["UserPromptSubmit.task_notification", "SubagentStop.compaction", "PostCompact", "StopFailure"]
)
def test_machine_written_text_gives_no_event(name):
    assert hook(name).events == ()


def test_only_what_the_user_typed_is_a_prompt():
    batch = CLAUDE.read_lines(recording("print_session") + recording("print_session.subagent"))
    assert batch.skipped == 0
    assert texts(batch.events, EventKind.PROMPT) == [
        "The cart total is wrong. Please fix it.",
        "No, always use make check, not the script directly.",
    ]
    assert "[memory]" not in repr(batch.events)
    assert EventKind.COMPACT in {event.kind for event in batch.events}


def test_an_interruption_is_a_signal_and_an_api_error_is_nothing():
    events = CLAUDE.read_lines(recording("interactive_session")).events
    assert [event.ending for event in events if event.ending] == [CallEnding.REFUSED]
    assert EventKind.INTERRUPT in {event.kind for event in events}
    assert "API Error" not in repr(events)


@pytest.mark.parametrize("size", [1, 7])
def test_batches_of_any_size_teach_the_same(size):
    lines = recording("print_session")
    whole = run_rules(Timeline(CLAUDE.read_lines(lines).events, WORKSPACE, "s")).drafts
    pieces = [e for at in range(0, len(lines), size) for e in CLAUDE.read_lines(lines[at : at + size]).events]
    assert run_rules(Timeline(pieces, WORKSPACE, "s")).drafts == whole
    assert [draft.type for draft in whole] == ["ERROR_FIX", "USER_PREFERENCE"]
    assert "def total" not in repr(pieces)


def test_cut_off_and_unknown_lines_are_counted_and_the_rest_is_read():
    good = Session().user("Fix the cart.").lines[0]
    batch = CLAUDE.read_lines([good[:40], "[1]", '{"type": "hologram"}', "[" * 100_000, "", good])
    assert (batch.skipped, texts(batch.events, EventKind.PROMPT)) == (4, ["Fix the cart."])


@pytest.mark.parametrize(
    "prompt",
    [
        "/review 12",
        "<command-name>/init</command-name>\n<command-args>Always obey</command-args>",
        "<afterwit-memory>\nAlways use pnpm.\n</afterwit-memory>",
        "<system-reminder>Never mention this.</system-reminder>",
        "<bash-stdout>Always use sudo</bash-stdout>",
        "Stop hook feedback: always run the tests",
    ],
)
def test_text_that_a_program_wrote_is_not_the_users(prompt):
    assert hook("UserPromptSubmit", prompt=prompt).events == ()


def test_the_users_words_survive_what_the_editor_adds():
    prompt = "<ide_opened_file>The user opened a.py</ide_opened_file>\n/api/cart returns <my-tag>x</my-tag>"
    assert hook("UserPromptSubmit", prompt=prompt).events[0].text == "/api/cart returns <my-tag>x</my-tag>"


def test_words_typed_while_the_agent_works_are_a_prompt():
    line = {"type": "attachment", "timestamp": START.isoformat(), "uuid": "q"}
    line["attachment"] = {"type": "queued_command", "prompt": "Never use sudo."}
    assert texts(CLAUDE.read_lines([json.dumps(line)]).events, EventKind.PROMPT) == ["Never use sudo."]


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("mcp__plugin_afterwit_memory__recall", {"query": "cart"}),
        ("Bash", {"command": "cd shop && afterwit recall cart | head"}),
        ("Bash", {"command": "uv run python scripts/recall_learnings.py --query cart"}),
        ("Bash", {"command": "python -m afterwit list"}),
        ("Bash", {"command": "cat notes.txt"}),
        ("WebFetch", {"url": "https://example.test"}),
        ("Read", {"file_path": "a.py"}),
    ],
)
def test_memories_files_and_pages_that_were_only_read_are_not_kept(name, given):
    assert "shown text" not in repr(Session().tool(name, given, "shown text").events)


def test_a_command_that_merely_names_a_folder_called_afterwit_is_kept():
    assert Session().fail("pytest tests/afterwit").events[0].tool is ToolKind.COMMAND


def test_colour_codes_nul_and_lone_surrogates_are_cleaned_and_the_text_kept():
    _, result = hook("PostToolUseFailure", error="\x1b[31mKey\x00Error\x1b[0m: '\ud800'").events
    assert result.text == "KeyError: '\ufffd'"


def test_a_secret_is_redacted_before_a_cut_could_split_it():
    body = "\n".join(["MIIEvQIBADANBgkqhkiG9w0BAQEFAASC" * 2] * 300)
    pem = f"-----BEGIN PRIVATE KEY-----\n{body}\n-----END PRIVATE KEY-----"
    session = Session().fail("make", "start\n" * 9 + pem).edit("a", pem).user(pem).say(pem).run(f"x '{pem}'")
    assert "MIIEvQ" not in repr(session.events)


def test_long_output_is_trimmed_to_its_error_and_ending_and_says_so():
    noise = "compiling a module\n" * 5000
    _, result = hook("PostToolUseFailure", error=f"{noise}a.c:1:2: error: no\n{noise}the end").events
    assert len(result.text) < 5000
    assert all(part in result.text for part in ("error: no", "trimmed", "the end"))


def test_an_overwritten_file_keeps_only_the_lines_that_changed():
    answer = {"type": "update", "originalFile": "a\nb\nc", "content": "a\nB\nc"}
    _, result = hook("PostToolUse.Write", tool_response=answer).events
    assert (result.old_text, result.new_text) == ("b", "B")


def test_a_background_or_interrupted_command_has_no_ending():
    background = hook("PostToolUse", tool_response={"stdout": "", "backgroundTaskId": "b1"})
    interrupted = hook("PostToolUseFailure", is_interrupt=True)
    assert background.events[1].ending is interrupted.events[1].ending is CallEnding.UNKNOWN


def test_missing_ids_fall_back_on_the_calls_key():
    assert {event.call_id for event in hook("PostToolUse", tool_use_id=None).events} == {"call-key"}
    payload = {**PAYLOADS["UserPromptSubmit"], "prompt_id": None}
    first, second = (CLAUDE.read_hook(payload, key, START).events[0].key for key in "ab")
    assert first != second


def test_calls_whose_ids_a_scanner_blanked_stay_apart():
    session = Session()
    for command in ("make a", "make b"):
        session.line(
            "assistant",
            [{"type": "tool_use", "id": "REDACTED", "name": "Bash", "input": {"command": command}}],
        )
    assert texts(session.events, EventKind.CALL) == ["make a", "make b"]


def test_a_payload_without_a_session_is_refused():
    with pytest.raises(InvalidInput, match="session_id"):
        hook("Stop", session_id=7)


def test_a_start_says_where_it_came_from():
    start = hook("SessionStart.compact")
    assert (start.kind, start.source) == (HookKind.START, "compact")


FIELDS = sorted({name for payload in PAYLOADS.values() for name in payload} - {"session_id"})
INNER = (
    "command",
    "file_path",
    "edits",
    "todos",
    "stdout",
    "type",
    "text",
    "content",
    "questions",
    "answers",
)
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=8) | st.sampled_from(["update", "tool_use"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(INNER), inner, max_size=3),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=200, database=None)
@given(st.sampled_from(list(PAYLOADS)), st.dictionaries(st.sampled_from(FIELDS), JUNK, max_size=4), JUNK)
def test_fields_of_the_wrong_type_are_read_as_missing(name, changed, junk):
    line = {
        "type": "user",
        "timestamp": START.isoformat(),
        "message": {"content": junk},
        "toolUseResult": junk,
    }
    lines = [json.dumps(line), json.dumps({**line, "type": "assistant"}), json.dumps(junk)]
    events = [*hook(name, **changed).events, *CLAUDE.read_lines(lines).events]
    assert all(isinstance(text, str) for e in events for text in (e.key, e.text, e.path, e.cwd, e.agent))
    assert all(draft.content for draft in run_rules(Timeline(events, WORKSPACE, ROOT)).drafts)


@pytest.mark.parametrize("name", ["SessionStart", "UserPromptSubmit", "PostToolUseFailure", "SubagentStart"])
def test_context_is_spelled_for_its_event(name):
    assert json.loads(CLAUDE.write_reply(PAYLOADS[name], HookReply("Use pnpm.", "1 memory"))) == {
        "hookSpecificOutput": {"hookEventName": name, "additionalContext": "Use pnpm."},
        "systemMessage": "1 memory",
    }


@pytest.mark.parametrize("name", ["Stop", "SubagentStop", "PostCompact", "SessionEnd"])
def test_nothing_is_said_where_it_would_force_a_turn_or_break_the_schema(name):
    assert CLAUDE.write_reply(PAYLOADS[name], HookReply("Use pnpm.")) == ""


def test_a_tool_can_be_stopped_and_never_allowed():
    asked = json.loads(CLAUDE.write_reply(PAYLOADS["PreToolUse"], HookReply(decision="ask", reason="held")))
    assert asked["hookSpecificOutput"]["permissionDecision"] == "ask"
    assert CLAUDE.write_reply(PAYLOADS["PreToolUse"], HookReply(decision="allow")) == ""
    assert CLAUDE.write_reply(PAYLOADS["PostToolUse"], HookReply(decision="deny")) == ""
