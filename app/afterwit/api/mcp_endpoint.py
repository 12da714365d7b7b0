"""/mcp: MCP over streamable HTTP. It keeps no state, so any replica can answer any request."""

import json
from functools import partial
from typing import Any
from urllib.parse import unquote, urlencode

import anyio.from_thread
import anyio.to_thread
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.types import Message

from afterwit.client.agent import AGENT_HEADER
from afterwit.errors import AfterwitError, Forbidden, NotFound
from afterwit.mcp import protocol
from afterwit.mcp.protocol import ProtocolError
from afterwit.mcp.tools import Tools

_CALLS_AT_ONCE = 40


class McpEndpoint:
    def __init__(self) -> None:
        # A tool waits for a route, which needs a thread too. In one pool, the tools could take them all.
        self._threads = anyio.CapacityLimiter(_CALLS_AT_ONCE)

    async def answer(self, request: Request) -> Response:
        """Answer one JSON-RPC message. The middleware has checked the Host header, the token and the JSON."""
        if _is_from_another_site(request):
            raise Forbidden("the Origin header names another site; a web page may not call /mcp")
        message = json.loads(await request.body() or b"null")
        try:
            _check_headers(request.headers, message)
        except ProtocolError as error:
            return JSONResponse(error.render(message.get("id")), 400)
        query = request.query_params
        tools = Tools(
            partial(_call_api, request),
            project=query.get("project", ""),
            branch=query.get("branch", ""),
            is_current=query.get("current") == "true",
            named_folder=query.get("folder", ""),
        )
        server = protocol.Server(lambda name, arguments: protocol.build_result(tools.call(name, **arguments)))
        response = await anyio.to_thread.run_sync(server.answer, message, limiter=self._threads)
        if response is None:
            return Response(status_code=202)
        return JSONResponse(response, _choose_status(message, response))


def _is_from_another_site(request: Request) -> bool:
    """Return True if a web page on another site sent the request, which the protocol says to reject.

    A desktop client's origin has a scheme of its own, and passes.
    """
    scheme, _, site = request.headers.get("origin", "").lower().partition("://")
    return scheme in ("http", "https") and site != request.headers.get("host", "").lower()


def _check_headers(headers: Headers, message: Any) -> None:
    """Raise ProtocolError for an unknown revision, or if headers that a proxy may route by are untrue."""
    if not isinstance(message, dict) or message.get("method") == "initialize":
        return
    if version := headers.get("mcp-protocol-version"):
        protocol.check_version(version, protocol.HANDSHAKE_VERSIONS + protocol.PER_REQUEST_VERSIONS)
    in_body = {
        "MCP-Protocol-Version": protocol.get_version(message),
        "Mcp-Method": message.get("method"),
        "Mcp-Name": protocol.get_object(message, "params").get("name"),
    }
    for name, value in in_body.items():
        if value is not None and headers.get(name, value) != value:
            raise ProtocolError(protocol.HEADER_MISMATCH, f"the header {name} does not match the body")


def _choose_status(request: Any, response: dict[str, Any]) -> int:
    """Return a response's HTTP status. Only the later revisions mirror an error's code in it."""
    code = protocol.get_object(response, "error").get("code")
    if code is None or (code != protocol.INVALID_REQUEST and protocol.get_version(request) is None):
        return 200
    return 404 if code == protocol.METHOD_NOT_FOUND else 400


def _call_api(request: Request, method: str, path: str, body: Any = None, params: Any = None) -> Any:
    """Call our own API in this process with the caller's token, so that their rights and limits apply."""
    # `afterwit mcp` describes the agent that it serves. With or without that, the call is an agent's.
    agent = f"{request.headers.get(AGENT_HEADER, '')}&via=mcp"
    headers = {"host": "localhost", "authorization": request.headers["authorization"], AGENT_HEADER: agent}
    scope = {
        "type": "http",
        "method": method,
        "path": unquote(path),
        "query_string": urlencode(params or {}).encode(),
        "headers": Headers(headers).raw,
    }
    sent: list[Message] = []

    async def receive() -> Message:
        return {"type": "http.request", "body": b"" if body is None else json.dumps(body).encode()}

    async def send(message: Message) -> None:
        sent.append(message)

    anyio.from_thread.run(request.app, scope, receive, send)
    status, answer = sent[0]["status"], json.loads(b"".join(each["body"] for each in sent[1:]))
    if status < 300:
        return answer
    raise (NotFound if status == 404 else AfterwitError)(answer["error"]["message"])
