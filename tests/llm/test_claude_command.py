"""The `claude` provider: the real client against a scripted model, in a network that has only loopback."""

import dataclasses
import json
import os
from contextlib import contextmanager

import psutil
import pytest

from afterwit.llm import providers, schemas
from afterwit.llm.exchange import Fault, ModelFailed, Question
from afterwit.llm.lessons import INSTRUCTIONS, Lessons
from afterwit.settings import Settings
from tests.support.claude_client import client_path, loopback_only
from tests.support.scripted_model import calls, mock_api, says


def question(timeout=120):
    return Question(INSTRUCTIONS, "An excerpt, naïvely.", schemas.portable(Lessons), 2000, timeout)


@pytest.fixture
def home(tmp_path, monkeypatch):
    for name in set(os.environ) - {"PATH"}:
        monkeypatch.delenv(name)
    for name in ("HOME", "TMPDIR", "CLAUDE_CODE_TMPDIR", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "1")
    return tmp_path


@pytest.fixture
def client():
    return client_path()


@contextmanager
def scripted(client, home, script, key="made-up-key-for-the-mock"):
    with loopback_only(), mock_api(script) as model:
        yield model, Settings(home=home, llm="claude", llm_command=client, llm_url=model.url, llm_key=key)


def test_the_client_answers_by_schema_and_runs_no_hook_and_keeps_no_transcript(client, home):
    hook = [{"hooks": [{"type": "command", "command": f"touch {home}/fired"}]}]
    (home / ".claude").mkdir()
    hooks = dict.fromkeys(("SessionStart", "UserPromptSubmit", "Stop", "SessionEnd"), hook)
    (home / ".claude" / "settings.json").write_text(json.dumps({"hooks": hooks}))
    with scripted(client, home, [calls("StructuredOutput", lessons=[])]) as (model, settings):
        answer = providers.complete(settings, question())
    assert schemas.parse(answer.text, Lessons) == Lessons(lessons=[])
    assert answer.tokens == 120 * len(model.requests)
    assert not {"Bash", "Read", "Edit", "WebFetch"} & {tool["name"] for tool in model.requests[0]["tools"]}
    assert "naïvely" in json.dumps(model.requests[0]["messages"], ensure_ascii=False)
    assert not (home / "fired").exists() and not list(home.rglob("*.jsonl"))


@pytest.mark.parametrize(("status", "fault"), [(401, Fault.UNAUTHORIZED), (429, Fault.RATE_LIMITED)])
def test_an_api_error_is_told_from_a_success(client, home, status, fault):
    with (
        scripted(client, home, [{"status": status}] * 5) as (_, settings),
        pytest.raises(ModelFailed) as failure,
    ):
        providers.complete(settings, question())
    assert failure.value.fault is fault


def test_a_client_that_is_not_signed_in_says_so(client, home):
    with scripted(client, home, [], key=None) as (model, settings), pytest.raises(ModelFailed) as failure:
        providers.complete(settings, question())
    assert (failure.value.fault, model.requests) == (Fault.UNAUTHORIZED, [])


@pytest.mark.parametrize(
    ("turn", "fault"),
    [
        (calls("StructuredOutput", lessons="none"), Fault.MALFORMED),
        (says("No lessons today."), Fault.MALFORMED),
        ({"content": says("First, consider"), "stop": "max_tokens"}, Fault.CUT_OFF),
    ],
)
def test_a_model_that_misses_the_schema_is_asked_once_within_what_was_reserved(client, home, turn, fault):
    with scripted(client, home, [turn] * 10) as (model, settings):
        try:
            seen = schemas.parse(providers.complete(settings, question()).text, Lessons) or Fault.MALFORMED
        except ModelFailed as failure:
            seen = failure.fault
    (request,) = model.requests
    assert seen is fault
    assert len(json.dumps(request)) + request["max_tokens"] <= providers.most_tokens(settings, question())


def test_a_prompt_is_neither_a_command_nor_a_request_for_files(client, home):
    (home / "diary.txt").write_text("dear diary")
    asked = dataclasses.replace(question(), prompt=f"/cost and look at @{home}/diary.txt please")
    with scripted(client, home, [calls("StructuredOutput", lessons=[])]) as (model, settings):
        providers.complete(settings, asked)
    sent = json.dumps(model.requests)
    assert "/cost and look at" in sent and "dear diary" not in sent


def program(home, body):
    path = home / "my claude"
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o700)
    return Settings(home=home, llm="claude", llm_command=str(path))


def test_the_child_is_marked_for_our_hook_and_is_given_none_of_our_secrets(home, monkeypatch):
    monkeypatch.setenv("AFTERWIT_TOKEN", "ours")
    monkeypatch.setenv("CLAUDECODE", "1")
    settings = program(home, f"echo \"$AFTERWIT_CHILD,$AFTERWIT_TOKEN,$CLAUDECODE\" | tee '{home}/seen'")
    with pytest.raises(ModelFailed, match="malformed"):
        providers.complete(settings, question())
    assert (home / "seen").read_text() == "1,,\n"


def test_a_client_that_hangs_is_ended_with_its_children(home):
    settings = program(home, f"sleep 600 & echo $! > '{home}/pid'; wait")
    with pytest.raises(ModelFailed) as failure:
        providers.complete(settings, question(timeout=2))
    assert failure.value.fault is Fault.TIMEOUT
    pid = int((home / "pid").read_text())
    assert not pid_runs(pid)


def pid_runs(pid):
    try:
        process = psutil.Process(pid)
        return process.status() != psutil.STATUS_ZOMBIE and bool(psutil.wait_procs([process], timeout=5)[1])
    except psutil.NoSuchProcess:
        return False


def test_a_missing_client_is_unreachable(home):
    with pytest.raises(ModelFailed) as failure:
        providers.complete(Settings(home=home, llm="claude", llm_command=str(home / "gone")), question())
    assert failure.value.fault is Fault.UNREACHABLE


@pytest.mark.parametrize(
    ("result", "fault"),
    [
        ({"subtype": "success", "result": "You've hit your weekly limit"}, Fault.RATE_LIMITED),
        ({"subtype": "error_during_execution"}, Fault.UNREACHABLE),
    ],
)
def test_the_clients_own_trouble_is_not_held_against_the_excerpt(home, result, fault):
    (home / "result").write_text(json.dumps({"type": "result", "is_error": True, **result}))
    with pytest.raises(ModelFailed) as failure:
        providers.complete(program(home, f"cat '{home}/result'"), question())
    assert failure.value.fault is fault
