"""Loopback stand-ins for the two remote systems: an embedding endpoint and the model hub."""

import hashlib
import json
import re
import threading
import zlib
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

import numpy as np


class Server:
    def __init__(self):
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                status, headers, body = owner.answer(self)
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                if self.command != "HEAD":
                    self.wfile.write(body)

            do_HEAD = do_POST = do_GET

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class Endpoint(Server):
    """Serves any name: `toy-48` counts words into 48 dimensions, in a way of its own for each name."""

    def __init__(self):
        self.requests = []
        self.salt = ""
        self.intercept = lambda body: None  # may block, or return (status, body) to answer with
        super().__init__()

    def answer(self, request):
        body = json.loads(request.rfile.read(int(request.headers["Content-Length"])))
        self.requests.append({**body, "path": request.path, "key": request.headers["Authorization"]})
        if other := self.intercept(body):
            return other[0], {}, other[1]
        data = [
            {"index": index, "embedding": self.vector(body["model"], text).tolist()}
            for index, text in enumerate(body["input"])
        ]
        return 200, {}, json.dumps({"data": data[::-1]}).encode()

    def vector(self, model, text):
        vector = np.zeros(int(found[1]) if (found := re.search(r"-(\d+)$", model)) else 64)
        for word in re.findall(r"\w+", text.lower()) or [""]:
            seed = zlib.crc32(f"{self.salt}{model}{word}".encode())
            vector += np.random.default_rng(seed).normal(size=len(vector))
        return vector

    def texts(self, model=None):
        return [text for each in self.requests if model in (None, each["model"]) for text in each["input"]]


class Hub(Server):
    """`models` maps a name to its files' bytes. Any other name is refused."""

    COMMIT = "a" * 40

    def __init__(self):
        self.models = {}
        self.broken = set()
        self.paths = []
        self.fetched = []
        super().__init__()

    def answer(self, request):
        path = unquote(urlsplit(request.path).path)
        self.paths.append(path)
        if (name := path.removeprefix("/api/models/")) in self.models:
            files = [{"rfilename": file, "size": len(data)} for file, data in self.models[name].items()]
            return 200, {}, json.dumps({"id": name, "sha": self.COMMIT, "siblings": files}).encode()
        name, _, file = path[1:].partition("/resolve/main/")
        data = self.models.get(name, {}).get(file)
        if data is None or (file in self.broken and request.command == "GET"):
            return 403, {}, b""
        if request.command == "GET":
            self.fetched.append(file)
        return (
            200,
            {"ETag": hashlib.sha1(file.encode() + data).hexdigest(), "X-Repo-Commit": self.COMMIT},
            data,
        )
