"""What these tests do to a service."""

import json
import subprocess
import uuid

PROJECT = "example.com/acme/shop"


def remember(service, content):
    body = {"content": content, "type": "FACT", "project": PROJECT}
    return service.http.post("/api/learnings", json=body).raise_for_status().json()


def recall(service, query, mode="text"):
    body = {"query": query, "project": PROJECT, "mode": mode}
    results = service.http.post("/api/recall", json=body).raise_for_status().json()["results"]
    return [result["content"] for result in results]


def claude_settings(service):
    return service.user_home / ".claude" / "settings.json"


def start_hook(service, event, environment, **fields):
    """Starts the installed command for an event, as the agent would."""
    groups = json.loads(claude_settings(service).read_text())["hooks"][event]
    payload = {"hook_event_name": event, "session_id": "first", "cwd": str(service.folder), **fields}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    hook = subprocess.Popen(groups[0]["hooks"][0]["command"], shell=True, env=environment, **pipes)
    with hook.stdin:
        hook.stdin.write(json.dumps(payload).encode())
    return hook


def run_hook(service, event, **fields):
    with start_hook(service, event, service.env, **fields) as hook:
        return hook.stdout.read().decode()


def fix_an_error(service):
    """A session in which a test fails, a file is changed, and the test passes."""
    check = {"tool_name": "Bash", "tool_input": {"command": "pytest tests/test_cart.py"}}
    change = {"file_path": str(service.folder / "cart.py"), "old_string": "Total", "new_string": "total"}
    run_hook(service, "PostToolUseFailure", **check, tool_use_id="1", error="Exit code 1\nKeyError: 'Total'")
    run_hook(service, "PostToolUse", tool_name="Edit", tool_input=change, tool_use_id="2", tool_response={})
    run_hook(service, "PostToolUse", **check, tool_use_id="3", tool_response={"stdout": "1 passed"})
    service.settle()


def is_told_the_fix(service):
    """A hook that the service answers late prints nothing, so a busy machine gets further sessions."""
    sessions = ({"session_id": str(uuid.uuid4()), "source": "startup"} for _ in range(5))
    return any("KeyError: 'Total'" in run_hook(service, "SessionStart", **fields) for fields in sessions)


def assert_refused(result, code, *words):
    """One line that names the cause and the remedy, and no traceback."""
    message = result.stderr.splitlines()[-1]
    assert (result.code, message[:10]) == (code, "afterwit: "), result.stderr
    assert "Traceback" not in result.stderr
    assert all(word in message for word in words), message
