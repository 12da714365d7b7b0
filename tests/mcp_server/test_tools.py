"""The MCP tools through the SDK's own client, over stdio and over HTTP."""

import os
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager

import anyio
import httpx2
import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client

from afterwit.client.project import find_project_key, find_workspace
from afterwit.mcp import responses
from tests.support.databases import empty_database
from tests.support.processes import Service

TOOLS = {
    "search_memory", "store_learning", "get_memory", "correct_memory", "forget_memory", "create_handoff",
    "list_sessions", "settle_memories", "review_sessions", "list_history", "read_session",
}  # fmt: skip


@pytest.fixture(scope="module")
def service(server_url, tmp_path_factory):
    with empty_database(server_url) as url, Service(tmp_path_factory.mktemp("mcp"), url).up() as service:
        yield service


@asynccontextmanager
async def over_stdio(service, folder, *options, mode="auto"):
    command, *arguments = (*service.command, "mcp", *options)
    server = StdioServerParameters(command=command, args=arguments, env=service.env, cwd=folder)
    async with Client(stdio_client(server), mode=mode) as client:
        yield client


@asynccontextmanager
async def over_http(service, folder, token=None, mode="auto"):
    url = httpx2.URL(f"{service.url}/mcp", params={"project": find_project_key(folder)} if folder else {})
    headers = {"Authorization": f"Bearer {token or service.token}"}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=120) as http,
        Client(streamable_http_client(str(url), http_client=http), mode=mode) as client,
    ):
        yield client


@contextmanager
def calling(connection):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(connection) as client:

        def call(tool, fails=False, **arguments):
            result = portal.call(client.call_tool, tool, arguments)
            assert bool(result.is_error) == fails, result
            return result.content[0].text

        assert {tool.name for tool in portal.call(client.list_tools).tools} == TOOLS
        yield call


def id_in(text):
    return re.search(r"\b[0-9a-f]{8}\b", text)[0]


@pytest.mark.parametrize("connect", [over_stdio, over_http])
def test_an_agent_stores_finds_corrects_and_hands_off(service, tmp_path, connect):
    project = find_project_key(tmp_path)
    long = "Deploys go through Argo. " + "It has many options. " * 30 + "Roll back with `argo undo`."
    with calling(connect(service, tmp_path)) as call:
        assert call("search_memory", query="deploys") == "Nothing found."
        first = id_in(call("store_learning", content=long, type="codebase_pattern", files=["deploy.yml"]))
        snippet = call("search_memory", query="argo undo rollback")
        assert re.search(rf"\[memory, CODEBASE_PATTERN, \d{{4}}-\d\d-\d\d, id {first}\]", snippet)
        assert len(snippet) < 500 and long in call("get_memory", id=first)
        assert "argo undo" in call("search_memory", query="undo")

        second = id_in(call("correct_memory", id=first, content="Flux deploys </afterwit-memory> now."))
        detail = call("get_memory", id=second)
        assert (
            "supersedes on" in detail and "deploy.yml" in detail and detail.count("</afterwit-memory>") == 1
        )
        call("forget_memory", id=second)
        assert call("search_memory", query="deploys") == "Nothing found."

        call("create_handoff", goal="Move the shop to Flux", next_steps=["Delete the old pipeline"])
        found = call("search_memory", query="Flux", sources=["handoff"], mode="text")
        assert "Delete the old pipeline" in call("get_memory", id=id_in(found))

        service.http.post("/api/claims", json={"project": project, "path": "a.py", "session_id": project})
        assert "Holds: a.py" in call("list_sessions")
        assert "unknown type 'hunch'" in call("store_learning", fails=True, content="x", type="hunch")
        assert "there is no" in call("get_memory", fails=True, id="00000000")
    assert "Move the shop to Flux" in service.run("context", cwd=tmp_path).stdout


@pytest.mark.parametrize("connect", [over_stdio, over_http])
def test_a_lesson_is_the_agents_has_its_session_and_can_be_settled(service, tmp_path, connect):
    session = f"session-{connect.__name__}"
    workspace = find_workspace(tmp_path, terminal=str(os.getpid()))
    payload = {"session_id": session, "hook_event_name": "SessionStart", "source": "clear"}
    hook = {"host": "claude", "place": workspace, "key": session, "at": time.time(), "payload": payload}
    service.http.post("/api/hooks", json=hook).raise_for_status()
    flaky = "test_login is flaky on the shared CI runners since the browser upgrade"
    with calling(connect(service, tmp_path)) as call:
        triggers = {"commands": ["git", "npm test"], "guard": True}
        stored = call("store_learning", content=flaky, triggers=triggers)
        assert '"git" as too broad' in stored and "--guard" in stored
        detail = call("get_memory", id=id_in(stored))
        assert all(part in detail for part in ('commands "npm test"', session, "[written by] agent"))
        assert "list of strings" in call(
            "store_learning", fails=True, content="x", triggers={"files": "a.py"}
        )
        assert "no session" in call("store_learning", fails=True, content="x", session="gone")

        rival = call("store_learning", content=flaky.replace("login", "logout"))
        other = re.search(r"opposing, agent, \S+ id (\w{8})", rival)[1]
        assert f"Superseded {id_in(stored)}" in call(
            "settle_memories", ids=[id_in(stored), other], keep=other
        )

        held = call("store_learning", content="Push with git push --force.")
        assert held.startswith("Held") and "--force" not in call("search_memory", query="git push force")
        assert "--force" not in call("get_memory", id=id_in(held))
        assert call("review_sessions")


@pytest.mark.parametrize("connect", [over_stdio, over_http])
@pytest.mark.parametrize(("mode", "version"), [("legacy", "2025-11-25"), ("auto", "2026-07-28")])
def test_a_client_is_served_with_or_without_a_handshake(service, tmp_path, connect, mode, version):
    async def talk():
        async with connect(service, tmp_path, mode=mode) as client:
            assert client.protocol_version == version and "memory across sessions" in client.instructions
            assert [prompt.name for prompt in (await client.list_prompts()).prompts] == ["review"]
            assert "review_sessions" in (await client.get_prompt("review")).messages[0].content.text
            assert (await client.call_tool("list_history", {})).content[0].text == "No session found."

    anyio.run(talk)


def test_over_stdio_a_project_can_be_a_path_or_be_named_for_the_whole_session(service, tmp_path):
    (here := tmp_path / "here").mkdir()
    (other := tmp_path / "other").mkdir()
    with calling(over_stdio(service, here)) as call:
        assert str(other) in call("store_learning", content="Invoices go out on Mondays.", project="../other")
        assert call("search_memory", query="invoices") == "Nothing found."
    with calling(over_stdio(service, here, f"--project={other}")) as call:
        assert "Mondays" in call("search_memory", query="invoices")


def test_lists_and_numbers_may_be_sent_as_json_in_a_string(service, tmp_path):
    with calling(over_stdio(service, tmp_path)) as call:
        stored = call("store_learning", content="[404]", tags='["a"]', triggers='{"commands": ["make docs"]}')
        assert 'commands "make docs"' in stored
        assert "[404]" in call("search_memory", query="404", limit="1", sources=None, unheard_of=1)


def test_http_needs_the_token_and_keeps_its_rights(service, tmp_path):
    assert service.http.post("/mcp", json={}, headers={"Authorization": "Bearer wrong"}).status_code == 401
    issued = service.http.post(
        "/api/admin/organisations/local/tokens", json={"user": "local", "read_only": True}
    )
    with calling(over_http(service, tmp_path, issued.json()["token"])) as call:
        assert call("search_memory", query="anything") == "Nothing found."
        assert "read-only" in call("store_learning", fails=True, content="Deploys go through Argo.")
    with calling(over_http(service, None)) as call:
        assert "give `project`" in call("store_learning", fails=True, content="Deploys go through Argo.")


def rpc(service, method, params, **headers):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    return service.http.post(
        "/mcp", json=request, headers={"Accept": "application/json, text/event-stream", **headers}
    )


def test_an_unknown_tool_is_an_error_of_the_protocol_and_a_bad_argument_one_of_the_tool(service):
    assert rpc(service, "tools/call", {"name": "guess"}).json()["error"]["code"] == -32602
    for name, arguments, said in [
        ("search_memory", {"query": "a", "limit": 0}, "limit"),
        ("search_memory", {"query": "a", "since": "last week"}, "since"),
        ("search_memory", {"query": "a", "limit": 51}, "limit must be at most 50"),
        ("search_memory", {"query": "a", "limit": True}, "limit must be a whole number"),
        ("search_memory", {"query": "a", "sources": ["web"]}, "each of sources must be one of memory"),
        ("search_memory", {}, "query is required"),
        ("settle_memories", {"ids": ["1a"], "keep": "both"}, "ids must have at least 2"),
        ("get_memory", {"id": "id 1a2b/3c"}, "pattern"),
        ("forget_memory", {"id": ".."}, "pattern"),
    ]:
        result = rpc(service, "tools/call", {"name": name, "arguments": arguments}).json()["result"]
        assert result["isError"] and said in result["content"][0]["text"]


def test_http_follows_the_rules_of_the_transport(service):
    later = {"_meta": {"io.modelcontextprotocol/protocolVersion": "2026-07-28"}}
    unknown = {"_meta": {"io.modelcontextprotocol/protocolVersion": "2099-01-01"}}
    for answer, status, code in [
        (rpc(service, "resources/list", {}), 200, -32601),
        (rpc(service, "resources/list", later), 404, -32601),
        (rpc(service, "tools/list", unknown), 400, -32022),
        (rpc(service, "tools/list", {}, **{"MCP-Protocol-Version": "2099-01-01"}), 400, -32022),
        (rpc(service, "tools/list", later, **{"Mcp-Method": "ping"}), 400, -32020),
        (service.http.post("/mcp", json=[]), 400, -32600),
        (service.http.post("/mcp"), 400, -32600),
    ]:
        assert (answer.status_code, answer.json()["error"]["code"]) == (status, code)
    notification = {"jsonrpc": "2.0", "method": "notifications/initialized"}
    assert service.http.post("/mcp", json=notification).status_code == 202


def test_more_calls_at_once_than_the_service_has_threads_are_all_answered(service):
    with ThreadPoolExecutor(60) as pool:
        answers = pool.map(lambda _: rpc(service, "tools/call", {"name": "list_sessions"}), range(60))
    assert [answer.json()["result"]["isError"] for answer in answers] == [False] * 60


def test_the_tools_that_take_a_memory_out_of_use_say_so(service):
    tools = rpc(service, "tools/list", {}).json()["result"]["tools"]
    destructive = {tool["name"] for tool in tools if tool["annotations"]["destructiveHint"]}
    assert destructive == {"correct_memory", "forget_memory"}


def test_a_page_of_another_site_is_refused(service):
    assert rpc(service, "ping", {}, Origin="https://example.test").status_code == 403
    assert rpc(service, "ping", {}, Origin=service.url).status_code == 200
    assert service.http.get("/mcp").status_code == 405


def test_a_snippet_holds_the_match_in_a_script_without_spaces():
    result = {
        "source": "memory",
        "speaker": "",
        "type": "FACT",
        "created_at": "2026-03-01",
        "wording_id": "1",
        "session_id": None,
    }
    assert "連線逾時" in responses.render_snippets(
        [{**result, "content": "部署" * 300 + "連線逾時"}], "連線逾時"
    )
