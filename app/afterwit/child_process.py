"""Calls a function in a short-lived process, for work that is rare and needs a large library.

Python never unloads a library, so in the service it would take its memory until the next restart. This
module is the child's program too. The two sides exchange pickles over its standard input and output.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from afterwit.errors import AfterwitError, Unavailable

T = TypeVar("T")


def run_in_child(
    function: Callable[..., T], *arguments: object, progress: Callable[..., None] | None = None
) -> T:
    """Return what a module's function returns in a new process, or raise what it raises.

    With `progress`, the function gets one more argument, whose calls reach `progress` here. If that
    raises, the child is ended.
    """
    command = [sys.executable, "-P", "-m", __name__]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdin and child.stdout
        try:
            with suppress(BrokenPipeError, EOFError, pickle.UnpicklingError):
                pickle.dump((function, arguments, bool(progress)), child.stdin)
                child.stdin.flush()
                kind, value = pickle.load(child.stdout)
                while progress and kind == "progress":
                    progress(*value)
                    kind, value = pickle.load(child.stdout)
                if kind == "error":
                    raise value
                result: T = value
                return result
        finally:
            child.kill()
    raise Unavailable(f"the process that ran {function.__name__} ended early; check the free memory")


def _serve() -> None:
    """Run the call that the parent sends, and end as soon as the parent does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the parent decides
    answers, lock = os.fdopen(os.dup(1), "wb"), threading.Lock()
    os.dup2(2, 1)  # what a library prints must not get among the answers

    def send(kind: str, value: Any) -> None:
        with lock:
            answers.write(pickle.dumps((kind, value)))
            answers.flush()

    def end_with_parent() -> None:
        os.read(0, 1)
        os._exit(1)

    function, arguments, has_progress = pickle.load(sys.stdin.buffer)
    threading.Thread(target=end_with_parent, daemon=True).start()
    if has_progress:
        arguments += (lambda *values: send("progress", values),)
    try:
        send("result", function(*arguments))
    except AfterwitError as error:
        send("error", error)
    except Exception as error:  # noqa: BLE001  Another library's error may not survive pickling.
        send("error", RuntimeError(f"{type(error).__name__}: {error}"))


if __name__ == "__main__":
    _serve()
