"""What these tests do to a service."""

import json
import subprocess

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


def start_hook(service, event, environment):
    """Starts the installed command for an event, as the agent would."""
    groups = json.loads(claude_settings(service).read_text())["hooks"][event]
    payload = {"hook_event_name": event, "session_id": "s1", "cwd": str(service.folder), "prompt": "hello"}
    hook = subprocess.Popen(
        groups[0]["hooks"][0]["command"], shell=True, stdin=subprocess.PIPE, env=environment
    )
    with hook.stdin:
        hook.stdin.write(json.dumps(payload).encode())
    return hook


def assert_refused(result, code, *words):
    """One line that names the cause and the remedy, and no traceback."""
    message = result.stderr.splitlines()[-1]
    assert (result.code, message[:10]) == (code, "afterwit: "), result.stderr
    assert "Traceback" not in result.stderr
    assert all(word in message for word in words), message
