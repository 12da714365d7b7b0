"""A loopback server that speaks Anthropic's and OpenAI's APIs, and answers from a script."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

OPENAI_STOPS = {"end_turn": "stop", "max_tokens": "length", "refusal": "content_filter"}


@dataclass(frozen=True)
class Reply:
    text: str = "{}"
    stop: str = "end_turn"
    status: int = 200
    body: str | None = None  # sent as it is, in place of a well-formed answer
    held: bool = False  # waits until the test sets `release`
    tokens: int | None = 100
    retry_after: str = ""


def answer(**value):
    return Reply(json.dumps(value))


class MockModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.script = [Reply()]  # the last reply repeats
        self.requests = []
        self.headers = []
        self.release = threading.Event()
        self.lock = threading.Lock()

    def url_for(self, provider):
        return f"http://127.0.0.1:{self.server_port}" + ("/v1" if provider == "openai" else "")

    def plays(self, *replies):
        self.script = list(replies)

    @property
    def prompts(self):
        return [request["messages"][-1]["content"] for request in self.requests]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        with self.server.lock:
            self.server.requests.append(request)
            self.server.headers.append(str(self.headers))
            script = self.server.script
            reply = script.pop(0) if len(script) > 1 else script[0]
        if reply.held:
            self.server.release.wait(30)
        build = anthropic_message if self.path == "/v1/messages" else chat_completion
        error = {"type": "error", "error": {"type": "api_error", "message": reply.text}}
        body = (
            json.dumps(build(reply) if reply.status == 200 else error) if reply.body is None else reply.body
        )
        with suppress(ConnectionError):
            self.send_response(reply.status)
            self.send_header("Content-Type", "text/html" if body.startswith("<") else "application/json")
            self.send_header("Content-Length", str(len(body.encode())))
            if reply.retry_after:
                self.send_header("Retry-After", reply.retry_after)
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


def anthropic_message(reply):
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "mock",
        "content": [{"type": "text", "text": reply.text}],
        "stop_reason": reply.stop,
        "usage": reply.tokens and {"input_tokens": reply.tokens - 10, "output_tokens": 10},
    }


def chat_completion(reply):
    message = {"role": "assistant", "content": reply.text}
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "choices": [{"index": 0, "message": message, "finish_reason": OPENAI_STOPS[reply.stop]}],
        "usage": reply.tokens and {"total_tokens": reply.tokens},
    }


@contextmanager
def serving():
    with MockModel() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.release.set()
            server.shutdown()
