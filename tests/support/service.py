"""The service in the test's own process: real routes, database and model; its jobs run on demand."""

import json
import time
import uuid
from contextlib import contextmanager

from fastapi.testclient import TestClient

from afterwit.api.app import create_app
from afterwit.server.job_handlers import HANDLERS
from afterwit.store.runtime import jobs
from tests.support.jobs import run_next

PROJECT = "github.com/acme/shop"
TOKEN = "a-test-token"


def settle(runtime, caller):
    """Does all the background work that is due, and fails if any of the caller's failed."""
    while run_next(runtime, list(HANDLERS)):
        pass
    with runtime.database.transaction() as tx:
        failed = tx.all(
            "SELECT kind, last_error FROM jobs WHERE org_id = %(org_id)s AND attempts > 0", vars(caller)
        )
        assert not failed
        assert jobs.count_pending(tx, caller) == 0


class Api(TestClient):
    def __init__(self, runtime, caller):
        app = create_app(runtime, TOKEN, caller)
        super().__init__(app, base_url="http://127.0.0.1", headers={"Authorization": f"Bearer {TOKEN}"})
        self.runtime, self.caller = runtime, caller

    def settle(self):
        settle(self.runtime, self.caller)

    def ok(self, method, path, body=None, **params):
        response = self.request(method, path, json=body, params=params or None)
        assert response.status_code == 200, response.text
        return response.json()

    def remember(self, content, type="FACT", project=PROJECT, **more):
        return self.ok(
            "POST", "/api/learnings", {"content": content, "type": type, "project": project, **more}
        )

    def recall(self, query, project=PROJECT, **more):
        return self.ok("POST", "/api/recall", {"query": query, "project": project, **more})["results"]

    def learnings(self, project=PROJECT, **params):
        return self.ok("GET", "/api/learnings", project=project, **params)["results"]

    def context(self, prompt=None, project=PROJECT, **more):
        return self.ok("POST", "/api/context", {"project": project, "prompt": prompt, **more})

    def agent(self, session_id=None, project=PROJECT, has_tools=False, **workspace):
        return Agent(self, session_id or str(uuid.uuid4()), {"project": project, **workspace}, has_tools)


class Agent:
    """Sends what Claude Code's hooks would send for one session; each method returns the hook's output."""

    def __init__(self, api, session_id, workspace, has_tools=False):
        self.api, self.id, self.has_tools = api, session_id, has_tools
        self.workspace = {"worktree": "/home/dev/shop", "branch": "main", "machine": "laptop", **workspace}

    def hook(self, event, envelope=None, **fields):
        payload = {
            "session_id": self.id,
            "cwd": self.workspace["worktree"],
            "hook_event_name": event,
            **fields,
        }
        call = {"host": "claude", "place": self.workspace, "key": uuid.uuid4().hex, "at": time.time()}
        call["has_tools"] = self.has_tools
        output = self.api.ok("POST", "/api/hooks", {**call, "payload": payload, **(envelope or {})})["output"]
        return json.loads(output) if output.startswith("{") else {"text": output} if output else {}

    def start(self, source="startup", **envelope):
        return self.hook("SessionStart", envelope, source=source)

    def prompt(self, text, **envelope):
        return self.hook("UserPromptSubmit", envelope, prompt=text, prompt_id=str(uuid.uuid4()))

    def tool(self, event, name, tool_input, envelope=None, **fields):
        call_id = f"toolu_{uuid.uuid4().hex[:24]}"
        return self.hook(
            event, envelope, tool_name=name, tool_input=tool_input, tool_use_id=call_id, **fields
        )

    def passes(self, command, output="1 passed", **envelope):
        response = {"stdout": output, "stderr": "", "interrupted": False}
        return self.tool("PostToolUse", "Bash", {"command": command}, envelope, tool_response=response)

    def fails(self, command, output, **envelope):
        error = f"Exit code 1\n{output}"
        return self.tool("PostToolUseFailure", "Bash", {"command": command}, envelope, error=error)

    def edits(self, path, old, new, **envelope):
        change = {"file_path": f"{self.workspace['worktree']}/{path}", "old_string": old, "new_string": new}
        return self.tool("PostToolUse", "Edit", change, envelope, tool_response={})

    def reads(self, path, **fields):
        given = {"file_path": f"{self.workspace['worktree']}/{path}"}
        return self.tool("PostToolUse", "Read", given, tool_response={}, **fields)

    def is_about_to_run(self, command, **fields):
        return self.tool("PreToolUse", "Bash", {"command": command}, **fields)

    def stop(self, text="Done."):
        return self.hook("Stop", last_assistant_message=text, stop_hook_active=False)

    def end(self, reason="other"):
        return self.hook("SessionEnd", reason=reason)


def told(output):
    """What a hook's output adds to the model's context."""
    return output.get("hookSpecificOutput", {}).get("additionalContext", "")


@contextmanager
def api_client(runtime, caller):
    with Api(runtime, caller) as client:
        yield client
