"""Runs the tools that `catalogue` describes, by calling the HTTP API."""

from dataclasses import dataclass
from typing import Any, Protocol

from afterwit.client.http import quote_segment
from afterwit.errors import InvalidInput, NotFound
from afterwit.mcp import responses
from afterwit.mcp.catalogue import get_parameters
from afterwit.text.escaping import escape

Date = str | None
Entries = list[str] | None


class Send(Protocol):
    """Sends a request to the HTTP API, and returns the decoded answer."""

    def __call__(self, method: str, path: str, body: Any = None, params: Any = None) -> Any: ...


@dataclass(frozen=True)
class Tools:
    """The tools for one call, with what is known of where the agent works."""

    send: Send
    project: str = ""
    branch: str = ""
    is_current: bool = False  # `project` is the key of the agent's folder, not a name that has to be matched
    named_folder: str = ""  # the project at the path that the argument `project` names on the agent's machine

    def call(self, tool: str, /, **arguments: Any) -> str:
        """Run a tool, with the catalogue's defaults for the arguments that are not given."""
        defaults = {name: schema.get("default") for name, schema in get_parameters(tool).items()}
        text: str = getattr(self, tool)(**defaults | arguments)
        return text

    def search_memory(
        self,
        query: str,
        limit: int,
        mode: str,
        sources: Entries,
        since: Date,
        until: Date,
        project: str,
        offset: int,
    ) -> str:
        until, end = _extend_to_end_of_day(until), offset + limit
        body = {
            "query": query,
            "k": end + 1,
            "mode": mode,
            "sources": sources,
            "since": since,
            "until": until,
        }
        project, notice = self._choose_project(project)
        where = {"project": project} if project else {"all_projects": True}
        found = self.send("POST", "/api/recall", body | where)["results"]
        return responses.render_snippets(found[offset:end], query, end if found[end:] else None) + notice

    def store_learning(
        self,
        content: str,
        type: str,
        triggers: dict[str, Any] | None,
        replaces: str,
        context: str,
        tags: Entries,
        confidence: float | str,
        files: Entries,
        everywhere: bool,
        session: str,
        project: str,
    ) -> str:
        body = {
            "content": content,
            "type": type,
            "context": context,
            "tags": tags,
            "confidence": confidence,
            "files": files,
            "triggers": triggers,
            "replaces": replaces or None,
            "reviewed_session": session or None,
        }
        project, notice = ("", "") if everywhere else self._require_project(project)
        where = {"everywhere": True} if everywhere else {"project": project}
        return responses.render_outcome(self.send("POST", "/api/learnings", {**body, **where})) + notice

    def settle_memories(self, ids: list[str], keep: str | list[str]) -> str:
        return responses.render_settlement(self.send("POST", "/api/pairs/settle", {"ids": ids, "keep": keep}))

    def review_sessions(self, project: str) -> str:
        project, notice = self._require_project(project)
        return str(self.send("POST", "/api/review", {"project": project})["text"]) + notice

    def get_memory(self, id: str) -> str:
        try:
            return responses.render_memory(self.send("GET", f"/api/learnings/{quote_segment(id)}"))
        except NotFound:
            return responses.render_excerpt(self.send("GET", f"/api/excerpts/{quote_segment(id)}"))

    def list_history(self, since: Date, until: Date, file: str, limit: int, offset: int, project: str) -> str:
        project, notice = self._choose_project(project)
        filters = {"project": project, "since": since, "until": _extend_to_end_of_day(until), "file": file}
        params = {name: value for name, value in filters.items() if value} | {
            "limit": limit,
            "offset": offset,
        }
        return responses.render_history(self.send("GET", "/api/history", None, params)) + notice

    def read_session(self, id: str, offset: int | None) -> str:
        params = {} if offset is None else {"offset": offset}
        return responses.render_session_page(
            self.send("GET", f"/api/history/{quote_segment(id)}", None, params)
        )

    def correct_memory(self, id: str, content: str) -> str:
        return responses.render_outcome(
            self.send("POST", f"/api/learnings/{quote_segment(id)}/correct", {"content": content})
        )

    def forget_memory(self, id: str) -> str:
        forgotten = self.send("DELETE", f"/api/learnings/{quote_segment(id)}")["id"][:8]
        return f"Forgot {forgotten}. The user can undo this with `afterwit restore {forgotten}`."

    def create_handoff(self, goal: str, project: str, **fields: str | Entries) -> str:
        project, notice = self._require_project(project)
        branch = self.branch if project == self.project else ""
        body = {"project": project, "branch": branch, "goal": goal, **fields}
        return f"Stored handoff {self.send('POST', '/api/handoffs', body)['id'][:8]}.{notice}"

    def list_sessions(self, project: str) -> str:
        project, notice = self._choose_project(project)
        params = {"project": project} if project else {}
        return responses.render_sessions(self.send("GET", "/api/sessions", None, params)["results"]) + notice

    def _choose_project(self, named: str) -> tuple[str, str]:
        """Return the named project, or else that in which the agent works, and a line for the answer."""
        current = self.project if self.is_current else ""
        name = named.strip() or ("" if current else self.project)
        if not (name or current):
            return "", ""
        params = {"name": name, "folder": self.named_folder, "current": current}
        match = self.send("GET", "/api/projects/match", None, {k: v for k, v in params.items() if v})
        project = match["project"]
        if match["is_new"]:
            return project, f"\nNo project matches, so {escape(project)} is a new project." if named else ""
        is_elsewhere = not name and project != current
        return project, f"\nProject: {escape(project)}, where you last worked." if is_elsewhere else ""

    def _require_project(self, named: str) -> tuple[str, str]:
        """Choose the project, and raise InvalidInput if there is none."""
        project, notice = self._choose_project(named)
        if not project:
            raise InvalidInput("give `project`: over HTTP, afterwit cannot see your working folder")
        return project, notice


def _extend_to_end_of_day(until: str | None) -> str | None:
    return f"{until}T23:59:59.999999" if until and len(until) == len("2026-01-31") else until
