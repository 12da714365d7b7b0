"""The process of `afterwit mcp`. Each session has one, so it loads none of the other commands."""

import os
import signal
import sys
from pathlib import Path

from afterwit.mcp.protocol import Server
from afterwit.mcp.relay import Relay
from afterwit.mcp.stdio import StdioServer


def serve(project: str = "", *, from_plugin: bool = False) -> None:
    """Serve the tools over stdio. The plugin's server offers none if the agent has them already."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # an agent stops its servers so, and shows their stderr
    try:
        folder = os.getenv("CLAUDE_PROJECT_DIR") or os.getcwd()
    except FileNotFoundError:
        sys.exit("afterwit: the current folder has been deleted; change to another")
    is_redundant = from_plugin and _is_registered(folder)
    StdioServer(Server(None if is_redundant else Relay(folder, project).call_tool)).run()


def _is_registered(folder: str) -> bool:
    """Return True if Claude Code's own settings start afterwit's server in this folder."""
    from afterwit.install.hosts import INSTALLERS, has_server

    return has_server(INSTALLERS["claude"], Path(folder))
