"""Relays tool calls to the service's /mcp, with what only the agent's machine knows."""

import os
import time

from afterwit.client.agent import build_agent_header
from afterwit.client.home import STOPPED_FILE
from afterwit.client.http import Client
from afterwit.client.project_names import find_named_folder, follow_checkout
from afterwit.errors import AfterwitError, Unavailable
from afterwit.mcp.catalogue import TOOLS, Json, get_parameters
from afterwit.mcp.protocol import get_object

_SECONDS_TO_START = 20


class Relay:
    """Calls tools for the agent in one folder, in that folder's project unless another is named."""

    def __init__(self, folder: str, project: str = "") -> None:
        self._folder = folder
        self._project = project
        self._offered: dict[str, Json] = {}  # the arguments of each tool that the service is known to have

    def call_tool(self, name: str, arguments: Json) -> Json:
        with Client() as client:
            if client.is_local:
                _start_service_if_down(client)
            elif not TOOLS[name]["annotations"]["readOnlyHint"]:
                arguments = _hide_private_values(client.home, arguments)
            self._check_offered(client, name, arguments)
            where = self._locate(client, arguments) if "project" in get_parameters(name) else {}
            return self._send(client, "tools/call", {"name": name, "arguments": arguments}, where)

    def _check_offered(self, client: Client, name: str, arguments: Json) -> None:
        """Raise an error if an older service lacks the tool, or would silently drop one of its arguments."""
        if self._list_unknown(name, arguments):
            tools = self._send(client, "tools/list", {}, {}).get("tools", ())
            self._offered = {tool["name"]: get_object(tool["inputSchema"], "properties") for tool in tools}
        if unknown := self._list_unknown(name, arguments):
            raise AfterwitError(
                f"afterwit at {client.url} is older than this machine's, and does not know "
                f"{', '.join(unknown)}; nothing was done. Tell the user to upgrade it"
            )

    def _list_unknown(self, name: str, arguments: Json) -> list[str]:
        if name not in self._offered:
            return [f"the tool {name}"]
        return [f"the argument `{each}`" for each in arguments if each not in self._offered[name]]

    def _locate(self, client: Client, arguments: Json) -> Json:
        """Return the query that says where the agent works. It is read at each call, as a branch changes."""
        named = arguments.get("project", "").strip()
        folder = find_named_folder(client, named, self._folder) if named else None
        if self._project:
            return {"project": self._project, "folder": folder}
        here = follow_checkout(client, self._folder)
        return {"project": here["project"], "branch": here["branch"], "current": True, "folder": folder}

    def _send(self, client: Client, method: str, params: Json, query: Json) -> Json:
        """Send one JSON-RPC request to the service, and return its result."""
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        headers = {"Accept": "application/json, text/event-stream", **build_agent_header("mcp", self._folder)}
        response = client.request("POST", "/mcp", request, query, headers=headers)
        if result := get_object(response, "result"):
            return result
        cause = get_object(response, "error").get("message", "the answer is not MCP")
        raise Unavailable(f"{client.url}/mcp gave no result ({cause}); `afterwit doctor` may say why")


def _start_service_if_down(client: Client) -> None:
    """Start this home's service as a hook would, unless the user stopped it, and wait a while for it."""
    if os.path.exists(os.path.join(client.home, STOPPED_FILE)) or _is_listening(client):
        return
    from afterwit.hook.launcher import start_service  # rarely needed, and a relay's memory counts

    start_service(client.home)
    deadline = time.monotonic() + _SECONDS_TO_START
    while not _is_listening(client) and time.monotonic() < deadline:
        time.sleep(0.2)


def _is_listening(client: Client) -> bool:
    """Return False if nothing listens on the service's port. Raise any other failure to reach it."""
    try:
        client.get("/health")
    except Unavailable as error:
        if isinstance(error.__context__, ConnectionRefusedError):
            return False
        raise
    return True


def _hide_private_values(home: str, arguments: Json) -> Json:
    """Return a write's arguments without the private values, which a service elsewhere never learns."""
    from afterwit.client.private_sessions import hide_in_write  # only a remote service needs it

    body = {**arguments, "reviewed_session": arguments.get("session")}
    hidden = hide_in_write(home, body, by_agent=True)
    return {name: hidden["reviewed_session" if name == "session" else name] for name in arguments}
