"""`afterwit mcp` without a service, and before a service on another machine."""

import json
import subprocess
import sys
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from afterwit.client.private_sessions import PrivateSession
from afterwit.mcp import protocol
from afterwit.server import control, state
from tests.mcp_server.test_tools import calling, over_stdio
from tests.support.databases import empty_database
from tests.support.processes import Service, wait_until


@contextmanager
def remote(folder, call_tool, *, lacking=()):
    """Yield a machine whose team server, on loopback, runs `call_tool` and lacks some tools or arguments."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            server = protocol.Server(lambda name, given: protocol.build_result(call_tool(name, given)))
            answer = json.dumps(server.answer(request))
            for name in lacking:
                answer = answer.replace(f'"{name}"', '"other"')
            self.send_response(200)
            self.end_headers()
            self.wfile.write(answer.encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield Service(folder, url=f"http://127.0.0.1:{server.server_port}", token="made-up")
        finally:
            server.shutdown()


def start(machine, *python_options):
    command = [sys.executable, *python_options, "-m", "afterwit", "mcp"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env=machine.env, cwd=machine.folder, text=True, **pipes)


def send(relay, method, params, **id):
    print(
        json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **id}), file=relay.stdin, flush=True
    )


def test_it_lists_its_tools_while_the_service_is_stopped_and_leaves_it_so(tmp_path):
    with Service(tmp_path) as service:
        service.home.mkdir()
        control.mark_stopped(service.home, True)
        with calling(over_stdio(service, tmp_path)) as call:
            assert "start it with `afterwit up`" in call("search_memory", fails=True, query="deploys")
        assert not state.is_running(service.home)


def test_a_call_starts_a_service_that_has_died(server_url, tmp_path):
    with empty_database(server_url) as url, Service(tmp_path, url).up(wait_for_model=False) as service:
        service.kill()
        with calling(over_stdio(service, tmp_path)) as call:
            assert call("list_sessions") == "No session is active."


def test_it_loads_no_library_and_no_other_command(tmp_path):
    with remote(tmp_path, lambda name, given: "Stored.") as machine:
        relay = start(machine, "-X", "importtime")
        send(relay, "tools/call", {"name": "store_learning", "arguments": {"content": "a"}}, id=1)
        answer, imports = relay.communicate()
    names = [line.rpartition("| ")[2].strip() for line in imports.splitlines()]
    ours = names[names.index("afterwit") :]
    assert "Stored." in answer and "afterwit.cli.main" not in ours
    # The standard library's `copy` looks for Jython's package `org`.
    assert {name.partition(".")[0] for name in ours} - sys.stdlib_module_names <= {"afterwit", "org"}


def test_a_service_on_another_machine_is_sent_no_private_value(tmp_path):
    with remote(tmp_path, lambda name, given: json.dumps(given)) as machine:
        PrivateSession(str(machine.home), "live").learn("The client is <private>Quillfeather</private>.")
        said = "Quillfeather has no quota."
        with calling(over_stdio(machine, tmp_path)) as call:
            for received in (
                call("store_learning", content=said, triggers=json.dumps({"tasks": [said]})),
                call("store_learning", content=said, session="live"),
                call("correct_memory", id="1a2b3c4d", content=said),
                call("create_handoff", goal=said, next_steps=[said]),
            ):
                assert "[REDACTED] has no quota." in received and "Quillfeather" not in received


def test_an_older_service_gets_only_the_calls_that_it_understands_in_full(tmp_path):
    with (
        remote(tmp_path, lambda name, given: "Stored.", lacking=("triggers", "list_history")) as machine,
        calling(over_stdio(machine, tmp_path)) as call,
    ):
        assert call("store_learning", content="Deploy with Argo.") == "Stored."
        refused = call("store_learning", fails=True, content="Deploy with Argo.", triggers={"always": True})
        assert "is older" in refused and "`triggers`" in refused
        assert "the tool list_history" in call("list_history", fails=True)


def test_a_slow_call_holds_up_no_other_and_is_not_answered_once_cancelled(tmp_path):
    begun, release = [], threading.Event()

    def call_tool(name, given):
        begun.append(given["query"])
        if given["query"] != "quick":
            release.wait()
        return given["query"]

    with remote(tmp_path, call_tool) as machine, start(machine) as relay:
        try:
            for query in ("slow", "cancelled", "quick"):
                send(relay, "tools/call", {"name": "search_memory", "arguments": {"query": query}}, id=query)
            assert json.loads(relay.stdout.readline())["id"] == "quick"
            wait_until(lambda: len(begun) == 3)
            send(relay, "notifications/cancelled", {"requestId": "cancelled"})
            send(relay, "ping", {}, id="ping")
            assert json.loads(relay.stdout.readline())["id"] == "ping"
        finally:
            release.set()
        rest, errors = relay.communicate()
    assert [json.loads(line)["id"] for line in rest.splitlines()] == ["slow"] and not errors


def test_a_line_that_is_no_request_gets_an_error_and_the_server_goes_on(tmp_path):
    lines = ["{", "", "[]", '{"id": 1, "method": "tools/call", "params": 3}', '{"id": 2, "method": "ping"}']
    answers = Service(tmp_path).run("mcp", input="\n".join(lines)).stdout.splitlines()
    codes = [json.loads(answer).get("error", {}).get("code", 0) for answer in answers]
    assert sorted(codes) == [-32700, -32602, -32600, 0]
