"""The `afterwit` executable: mounts the commands and turns errors into exit codes."""

from __future__ import annotations

import importlib
import io
import sys
from typing import Annotated

import typer

from afterwit import __version__
from afterwit.cli.output import print_json, warn
from afterwit.errors import AfterwitError

# Each is a module of this package with a `commands` group; the order is that of --help.
COMMAND_MODULES = (
    "lifecycle",
    "install",
    "demo",
    "memories",
    "curation",
    "sessions",
    "notes",
    "importing",
    "exporting",
    "erasure",
    "page",
    "mcp_server",
    "capture",
    "doctor",
    "config",
    "reindex",
    "backup",
    "admin",
)

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
for module in COMMAND_MODULES:
    app.add_typer(importlib.import_module(f"afterwit.cli.{module}").commands)


def print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"afterwit {__version__}")
        raise typer.Exit


@app.callback()
def afterwit(
    version: Annotated[
        bool, typer.Option("--version", callback=print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Memory for coding agents: what one session learns, the next is told."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="afterwit")
    except AfterwitError as error:
        if "--json" in sys.argv:
            print_json(
                {"ok": False, "error": {"code": error.code, "message": error.message, **error.details}}
            )
        warn(f"afterwit: {error.message}")
        sys.exit(error.exit_code)
