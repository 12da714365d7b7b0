"""A real Redis on a loopback port, which a test may stop, freeze and start again with its data."""

import signal
import subprocess

import redis

from tests.support.processes import free_port, wait_until


class RedisServer:
    def __init__(self, executable, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis.from_url(self.url)
        self._command = [executable, "--bind", "127.0.0.1", "--port", str(self.port), "--dir", str(folder)]

    def start(self):
        self._process = subprocess.Popen([*self._command, "--save", ""], stdout=subprocess.DEVNULL)
        wait_until(self._answers, 30)

    def stop(self):
        """Its data is there again after `start`."""
        self.client.save()
        self._end()

    def freeze(self):
        self._process.send_signal(signal.SIGSTOP)

    def contents(self):
        return {key.decode(): self.client.get(key).decode() for key in self.client.scan_iter()}

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self._end()

    def _end(self):
        self._process.kill()
        self._process.wait()

    def _answers(self):
        try:
            return self.client.ping()
        except redis.ConnectionError:
            return False
