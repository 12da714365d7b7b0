"""Scripts a session, and reads it through the Claude Code adapter as a transcript would be."""

import json
from datetime import UTC, datetime, timedelta

from afterwit.agents.adapter import load_adapter
from afterwit.domain.identity import Workspace
from afterwit.extract.handoff import build_handoff
from afterwit.extract.learn import run_rules
from afterwit.extract.session.timeline import Timeline

ROOT = "/home/dev/shop"
WORKSPACE = Workspace("github.com/acme/shop", ROOT)
START = datetime(2026, 3, 1, tzinfo=UTC)
OFF_BY_ONE = "checking cart total\nAssertionError: total([2, 3]) is 4, expected 5"
REJECTED = "The user doesn't want to proceed with this tool use. The tool use was rejected."


class Session:
    def __init__(self):
        self.lines = []
        self.last_call = ""

    def line(self, kind, content, **fields):
        number = len(self.lines)
        at = (START + timedelta(seconds=40 * number)).isoformat()
        line = {"type": kind, "uuid": f"u{number}", "timestamp": at, "cwd": ROOT, **fields}
        self.lines.append(json.dumps({**line, "message": {"content": content}}))
        return self

    def user(self, text):
        return self.line("user", text)

    def say(self, text):
        return self.line("assistant", [{"type": "text", "text": text}])

    def think(self, text):
        return self.line("assistant", [{"type": "thinking", "thinking": text}])

    def tool(self, name, given, output="", failed=False, details=None):
        self.last_call = f"toolu_{len(self.lines)}"
        self.line("assistant", [{"type": "tool_use", "id": self.last_call, "name": name, "input": given}])
        result = {"type": "tool_result", "tool_use_id": self.last_call, "content": output, "is_error": failed}
        return self.line("user", [result], toolUseResult=details)

    def run(self, command, output=""):
        return self.tool("Bash", {"command": command}, output)

    def fail(self, command="sh check.sh", output=OFF_BY_ONE):
        return self.tool("Bash", {"command": command}, f"Exit code 1\n{output}", failed=True)

    def edit(self, old="sum(prices) - 1", new="sum(prices)", file="cart.py"):
        return self.tool("Edit", {"file_path": f"{ROOT}/{file}", "old_string": old, "new_string": new})

    def reject(self, command, reason):
        output = f"{REJECTED} To tell you how to proceed, the user said:\n{reason}"
        return self.tool("Bash", {"command": command}, output, failed=True)

    def todos(self, **statuses):
        todos = [{"content": name.replace("_", " "), "status": status} for name, status in statuses.items()]
        return self.tool("TodoWrite", {"todos": todos})

    @property
    def events(self):
        return load_adapter("claude").read_lines(self.lines).events

    @property
    def drafts(self):
        return run_rules(Timeline(self.events, WORKSPACE, "session-1")).drafts

    def kept(self, type=None):
        return [draft for draft in self.drafts if type in (None, draft.type) and not draft.review_reason]

    @property
    def held(self):
        return [draft for draft in self.drafts if draft.review_reason]

    def one(self, type):
        (draft,) = self.kept(type)
        return draft

    @property
    def handoff(self):
        return build_handoff(Timeline(self.events, WORKSPACE), self.drafts)
