"""`open` and `mcp`: the commands that lead to the page and to the MCP server."""

import os
import sys
from typing import Annotated
from urllib.parse import urlencode

import typer

from afterwit.cli.arguments import ProjectName, ProjectOption, choose_project
from afterwit.cli.output import JsonFlag, print_json, say, warn
from afterwit.client.http import Client

commands = typer.Typer()


@commands.command("open")
def open_page(
    only_print: Annotated[bool, typer.Option("--print", help="Print the link and open no browser.")] = False,
    project: ProjectOption = None,
    json: JsonFlag = False,
) -> None:
    """Open the page in your browser, signed in."""
    client = Client()
    start = urlencode({"project": choose_project(project)})
    url = f"{client.url}{client.post('/api/page/tickets')['path']}&{start}"
    if json:
        print_json({"url": url})
        return
    say(url)
    if not only_print and not _open_browser(url):
        warn("No browser could be opened. The link above works once, for two minutes.")


def _open_browser(url: str) -> bool:
    """Open the URL in a graphical browser. Return False if there is none."""
    import webbrowser

    # Without a screen, Python would fall back on a text browser and take the terminal over.
    has_screen = sys.platform == "darwin" or any(map(os.getenv, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return has_screen and webbrowser.open(url)


@commands.command("mcp")
def serve_mcp(
    project: ProjectName = None,
    from_plugin: Annotated[bool, typer.Option("--from-plugin", hidden=True)] = False,
) -> None:
    """Serve the MCP tools over stdio, for the current folder's project."""
    options = ["--project", project] if project else ["--from-plugin"] if from_plugin else []
    # A fresh interpreter leaves the memory of the other commands behind, for as long as the session lasts.
    os.execv(sys.executable, [sys.executable, "-P", "-m", "afterwit", "mcp", *options])
