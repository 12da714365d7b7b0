"""`afterwit demo`: one session fixes an error, and the next is told, through the real hooks."""

from __future__ import annotations

import tempfile
import textwrap
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from afterwit.cli.output import say
from afterwit.client.http import Client
from afterwit.client.pauses import paused_since
from afterwit.client.project import project_key
from afterwit.errors import BadConfiguration, Unavailable
from afterwit.install.rehearsal import Rehearsal, told

commands = typer.Typer()

_CHECK = "python3 -m unittest -q"
_BUG, _FIX = 'prices["Total"]', 'prices["total"]'
_CART = f'def amount_due(prices):\n    return {_BUG} + prices["shipping"]\n'
_TEST = """import unittest

from cart import amount_due


class CartTest(unittest.TestCase):
    def test_amount_due(self):
        self.assertEqual(amount_due({"total": 20, "shipping": 5}), 25)
"""
_SECONDS_TO_LEARN = 120


@commands.command()
def demo() -> None:
    """Watch one session fix an error and the next be told. Needs no agent, and leaves nothing behind."""
    client = Client()
    if paused_since(client.home) is not None:
        raise BadConfiguration("capture is paused, so the hooks would do nothing; run `afterwit resume`")
    with _service(client), tempfile.TemporaryDirectory(prefix="afterwit-demo-") as scratch:
        shop, blog = (_make_project(Path(scratch).resolve() / name) for name in ("shop", "blog"))
        try:
            _fix_the_error(client, shop)
            _meet_it_again(client, shop)
            _meet_it_elsewhere(client, blog)
        finally:
            for folder in (shop, blog):
                client.delete("/api/projects", project=project_key(folder))
    say("\nThe scratch projects and their memories are erased. Next: `afterwit install`.")


def _fix_the_error(client: Client, shop: Path) -> None:
    say("Session 1, in the scratch project shop", colour="cyan")
    session = Rehearsal(shop, client.home)
    session.start()
    _prompt(session, "The cart's test is failing. Please fix it.")
    _run_check(session)
    say(f"  edits cart.py: {_BUG} -> {_FIX}")
    session.edit("cart.py", _BUG, _FIX)
    _run_check(session)
    session.end("Fixed the key in cart.py, and the test passes.")
    _show("afterwit learned:", _await_fix(client, shop))


def _meet_it_again(client: Client, shop: Path) -> None:
    say("\nSession 2, later, in the same project; a bad merge has brought the bug back", colour="cyan")
    (shop / "cart.py").write_text(_CART)
    session = Rehearsal(shop, client.home)
    heard = {"at its start": told(session.start()), "on the failure": told(_run_check(session))}
    session.end()
    for when, text in heard.items():
        if text:
            _show(f"afterwit told the agent, {when}:", text)
    if not any(_FIX in text for text in heard.values()):
        raise Unavailable("the second session was not told the fix; run `afterwit doctor`")


def _meet_it_elsewhere(client: Client, blog: Path) -> None:
    say("\nSession 3, in another project, with the same error", colour="cyan")
    session = Rehearsal(blog, client.home)
    heard = told(session.start()) + told(_run_check(session))
    session.end()
    if _FIX in heard:
        raise Unavailable("another project was told the fix; run `afterwit doctor`")
    say("  afterwit said nothing of the fix: projects do not leak into each other.", colour="green")


def _make_project(folder: Path) -> Path:
    # A checkout of its own, in case the temporary folder lies inside another.
    (folder / ".git").mkdir(parents=True)
    (folder / ".git" / "HEAD").write_text("ref: refs/heads/main\n")
    (folder / "cart.py").write_text(_CART)
    (folder / "test_cart.py").write_text(_TEST)
    return folder


def _prompt(session: Rehearsal, text: str) -> None:
    say(f"  > {text}")
    session.prompt(text)


def _run_check(session: Rehearsal) -> dict[str, Any]:
    output, reply = session.run(_CHECK)
    verdict = [line for line in output.splitlines() if line.startswith(("KeyError", "FAILED", "OK"))]
    say(f"  $ {_CHECK}\n" + textwrap.indent("\n".join(verdict), "    "))
    return reply


def _show(title: str, text: str) -> None:
    say(f"  {title}", colour="green")
    for line in text.splitlines():
        say(textwrap.fill(line, 100, initial_indent="    ", subsequent_indent="      "))


def _await_fix(client: Client, folder: Path) -> str:
    deadline = time.monotonic() + _SECONDS_TO_LEARN
    while time.monotonic() < deadline:
        is_idle = not client.get("/api/status")["pending_jobs"]
        fixes = client.get("/api/learnings", project=project_key(folder), type="ERROR_FIX")["results"]
        if fixes:
            return str(fixes[0]["content"])
        if is_idle:
            break
        time.sleep(0.1)
    raise Unavailable("the fix was not learned; run `afterwit doctor`")


@contextmanager
def _service(client: Client) -> Iterator[None]:
    """The running service; else one that runs for as long as the demo does."""
    if not client.is_local or client.is_up():
        client.get("/api/status")
        yield
        return
    from afterwit.cli import lifecycle, starting
    from afterwit.server import control

    home = lifecycle.service_home()
    was_stopped = control.is_marked_stopped(home)
    _, is_ours = starting.bring_up(home, restart=False)
    try:
        starting.follow_model(home, None)
        yield
    finally:
        if is_ours:
            control.stop(home)
            control.mark_stopped(home, was_stopped)
