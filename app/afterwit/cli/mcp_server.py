"""mcp."""

import os

import typer

from afterwit.cli.output import ProjectOption
from afterwit.client.http import Client
from afterwit.client.project import find_place

commands = typer.Typer()


@commands.command("mcp")
def serve_mcp(project: ProjectOption = None) -> None:
    """Serve the MCP tools over stdio, for the current folder's project."""
    from afterwit.mcp.tools import Tools, create_server

    folder = os.getenv("CLAUDE_PROJECT_DIR") or os.getcwd()
    named = {"project": project, "branch": ""}
    create_server(Tools(Client().request, lambda: named if project else find_place(folder))).run("stdio")
