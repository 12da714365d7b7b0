"""Answers MCP's JSON-RPC messages, over any transport and with no state between them."""

from collections.abc import Callable
from typing import Any

from afterwit import __version__
from afterwit.errors import AfterwitError
from afterwit.mcp import catalogue
from afterwit.mcp.arguments import check_arguments
from afterwit.mcp.catalogue import Json
from afterwit.text.escaping import escape

# Takes a tool's name and its checked arguments, and returns the call's result.
CallTool = Callable[[str, Json], Json]

PARSE_ERROR, INVALID_REQUEST, METHOD_NOT_FOUND, INVALID_PARAMS = -32700, -32600, -32601, -32602
INTERNAL_ERROR, HEADER_MISMATCH, UNSUPPORTED_VERSION = -32603, -32020, -32022

# In the earlier revisions a client begins with `initialize`. In the later ones each request names its own.
HANDSHAKE_VERSIONS = ("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25")
PER_REQUEST_VERSIONS = ("2026-07-28",)
_META = "io.modelcontextprotocol"
_SERVER_INFO = {"name": "afterwit", "version": __version__}
_CAPABILITIES: Json = {"tools": {}, "prompts": {}}
_CACHEABLE = ("server/discover", "tools/list", "prompts/list")


class ProtocolError(Exception):
    """A request that gets a JSON-RPC error instead of a result."""

    def __init__(self, code: int, message: str, **data: object) -> None:
        super().__init__(message)
        self.body = {"code": code, "message": message, **({"data": data} if data else {})}

    def render(self, id: object = None) -> Json:
        return {"jsonrpc": "2.0", "id": id, "error": self.body}


class Server:
    """An MCP server. Without `call_tool`, it offers no tools and no prompts."""

    def __init__(self, call_tool: CallTool | None) -> None:
        self._call_tool = call_tool
        self._tools = catalogue.TOOLS if call_tool else {}
        self._prompts = catalogue.PROMPTS if call_tool else {}

    def answer(self, message: Any) -> Json | None:
        """Return the response to a message, or None if it is a notification or is itself a response."""
        if not isinstance(message, dict) or not message.keys() & {"method", "result", "error"}:
            return ProtocolError(INVALID_REQUEST, "send one JSON-RPC message, as an object").render()
        if "method" not in message or "id" not in message:
            return None
        method, version = str(message["method"]), get_version(message)
        try:
            if version is not None:
                check_version(version, PER_REQUEST_VERSIONS)
            result = self._run(method, get_object(message, "params"))
        except ProtocolError as error:
            return error.render(message["id"])
        if version is not None:
            result |= {"resultType": "complete", "_meta": {f"{_META}/serverInfo": _SERVER_INFO}}
            result |= {"cacheScope": "private", "ttlMs": 0} if method in _CACHEABLE else {}
        return {"jsonrpc": "2.0", "id": message["id"], "result": result}

    def _run(self, method: str, params: Json) -> Json:
        offer = {"capabilities": _CAPABILITIES, "instructions": catalogue.INSTRUCTIONS if self._tools else ""}
        name = str(params.get("name"))
        match method:
            case "initialize":
                wanted = params.get("protocolVersion")
                version = wanted if wanted in HANDSHAKE_VERSIONS else HANDSHAKE_VERSIONS[-1]
                return {"protocolVersion": version, "serverInfo": _SERVER_INFO, **offer}
            case "server/discover":
                return {"supportedVersions": PER_REQUEST_VERSIONS, **offer}
            case "ping":
                return {}
            case "tools/list":
                return {"tools": [{"name": name, **tool} for name, tool in self._tools.items()]}
            case "tools/call":
                return self._call(name, get_object(params, "arguments"))
            case "prompts/list":
                return {"prompts": [{"name": n, "description": d} for n, (d, _) in self._prompts.items()]}
            case "prompts/get":
                return self._get_prompt(name)
        raise ProtocolError(METHOD_NOT_FOUND, f"Method not found: {method[:100]}")

    def _call(self, name: str, arguments: Json) -> Json:
        """Call a tool. A bad argument or one of our errors is the tool's error, which the agent can read."""
        if not self._call_tool or name not in self._tools:
            raise ProtocolError(INVALID_PARAMS, f"Unknown tool: {name[:100]}")
        try:
            return self._call_tool(name, check_arguments(name, arguments))
        except AfterwitError as error:
            return build_result(escape(error.message), is_error=True)

    def _get_prompt(self, name: str) -> Json:
        if name not in self._prompts:
            raise ProtocolError(INVALID_PARAMS, f"Unknown prompt: {name[:100]}")
        description, text = self._prompts[name]
        message = {"role": "user", "content": {"type": "text", "text": text}}
        return {"description": description, "messages": [message]}


def build_result(text: str, *, is_error: bool = False) -> Json:
    return {"content": [{"type": "text", "text": text}], "isError": is_error}


def get_object(parent: Any, key: str) -> Json:
    """Return the object under a key of a JSON value, or an empty one if there is none."""
    return child if isinstance(parent, dict) and isinstance(child := parent.get(key), dict) else {}


def get_version(message: Any) -> Any:
    """Return the revision that a request names for itself, or None."""
    return get_object(get_object(message, "params"), "_meta").get(f"{_META}/protocolVersion")


def check_version(version: object, supported: tuple[str, ...]) -> None:
    if version not in supported:
        message = "Unsupported protocol version"
        raise ProtocolError(UNSUPPORTED_VERSION, message, supported=supported, requested=version)
