"""`install`: adds afterwit's hooks and MCP server to an agent."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from afterwit.agents.settings_file import SettingsFile
from afterwit.agents.tool_settings import FREE_TOOLS
from afterwit.cli.output import JsonFlag, confirm, print_json, say, warn
from afterwit.client import home as home_files
from afterwit.client.config import Config
from afterwit.errors import InvalidInput
from afterwit.hosts import DEFAULT_HOST
from afterwit.install.hosts import INSTALLERS, list_off_switches, load_installer
from afterwit.install.installation import Installation, record_project

commands = typer.Typer()

ProjectFlag = Annotated[bool, typer.Option("--project", help="Only one project's settings, not the user's.")]
ProjectFolder = Annotated[
    Path | None, typer.Argument(metavar="[FOLDER]", help="That project's folder, if not the current one.")
]

STOPPED_BY_UNINSTALL = "uninstall"
_THINKING_QUESTION = (
    "Claude Code hides its reasoning unless showThinkingSummaries is on. With it, afterwit can better tell\n"
    "a real fix from a flaky test, and you see the summaries in your terminal. Turn it on?"
)


@commands.command()
def install(
    folder: ProjectFolder = None,
    host: Annotated[str, typer.Option(help=f"The agent: {', '.join(INSTALLERS)}.")] = DEFAULT_HOST,
    project: ProjectFlag = False,
    thinking_summaries: Annotated[
        bool | None,
        typer.Option(
            "--thinking-summaries/--no-thinking-summaries",
            help="Turn on Claude Code's showThinkingSummaries, or leave it, without being asked.",
        ),
    ] = None,
    mcp: Annotated[
        bool, typer.Option(help="Whether to add the MCP server too, and allow its safe tools.")
    ] = True,
    as_json: JsonFlag = False,
) -> None:
    """Add afterwit's hooks and MCP server to an agent. Other entries stay, and twice is the same as once."""
    installer, project_folder = load_installer(host), choose_project_folder(project, folder)
    path = installer.get_settings_path(project_folder)
    thinking_setting = installer.thinking_setting
    offered = thinking_setting and thinking_setting not in SettingsFile(path).values
    if offered and thinking_summaries is None and not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        thinking_summaries = confirm(_THINKING_QUESTION, default=True)
    home = home_files.ensure_home(home_files.find_home_folder())
    installation = Installation(installer, project_folder)  # read again: the agent may have written meanwhile
    installation.add(home, with_server=mcp)
    if thinking_summaries and thinking_setting:
        installation.settings.values[thinking_setting] = True
    changed = installation.save()
    home_files.record_interpreter(home)
    if project_folder:
        record_project(home, project_folder)
    if home_files.read_line(home, home_files.STOPPED_FILE) == STOPPED_BY_UNINSTALL:
        home_files.remove(os.path.join(home, home_files.STOPPED_FILE))
    for switch in list_off_switches(installer, project_folder or Path.cwd()):
        warn(f"{switch}; no hook runs until you remove that.")
    servers = installation.servers.file.path
    allowed = FREE_TOOLS if mcp and installer.host.can_allow_tools else ()
    if as_json:
        events = [hook.event for hook in installer.hooks]
        files = {"file": path, "mcp_file": servers if mcp else None, "allowed_tools": allowed}
        print_json(
            {"ok": True, "host": installer.host.name, **files, "changed": bool(changed), "events": events}
        )
        return
    say(f"{installer.title}: hooks {'installed' if path in changed else 'were already'} in {path}")
    if mcp:
        say(f"{installer.title}: MCP server {'added' if servers in changed else 'was already'} in {servers}")
    if allowed:
        say(f"{installer.title}: may now store and read memories with no permission prompt.")
        say(f"  Allowed: {', '.join(allowed)}.")
        say("  Forgetting or correcting a memory still asks. `afterwit uninstall` takes this back.")
    if project_folder and installer.shares_project_settings:
        say(f"These entries name paths on this machine: keep {path.parent} out of git.")
    if offered and thinking_summaries is None:
        say("For afterwit to read its reasoning, set showThinkingSummaries: `install --thinking-summaries`.")
    if os.getenv("AFTERWIT_URL") and not Config(home).is_local():
        say(f"If the agent starts without AFTERWIT_URL and AFTERWIT_TOKEN, put them in {home}/config.toml.")
    say(f"Next: {installer.next_step}. `afterwit import` learns from your past sessions.")


def choose_project_folder(project: bool, folder: Path | None) -> Path | None:
    """Return the folder that --project or FOLDER means, or None for the user's own settings."""
    if folder and not folder.is_dir():
        raise InvalidInput(
            f"{folder} is not a folder; name the project's folder, or none for the current one"
        )
    return (folder or Path.cwd()).absolute() if project or folder else None
