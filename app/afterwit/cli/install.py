"""`afterwit install` and `afterwit uninstall`."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from afterwit.cli.output import JsonFlag, print_json, say, warn
from afterwit.client import home as home_files
from afterwit.client.config import Config
from afterwit.errors import InvalidInput
from afterwit.install.claude import THINKING_SUMMARIES
from afterwit.install.hosts import INSTALLERS, installer_for
from afterwit.install.settings_file import SettingsFile

commands = typer.Typer()

ProjectFlag = Annotated[bool, typer.Option("--project", help="Only one project's settings, not the user's.")]
ProjectFolder = Annotated[
    Path | None, typer.Argument(metavar="[FOLDER]", help="That project's folder, if not the current one.")
]

_STOPPED_BY_UNINSTALL = "uninstall"
_THINKING_QUESTION = (
    "Claude Code hides its reasoning unless showThinkingSummaries is on. With it, afterwit can also learn\n"
    "why something was decided, and you see the summaries in your terminal. Turn it on?"
)


@commands.command()
def install(
    folder: ProjectFolder = None,
    host: Annotated[str, typer.Option(help=f"The agent: {', '.join(INSTALLERS)}.")] = "claude",
    project: ProjectFlag = False,
    thinking_summaries: Annotated[
        bool | None,
        typer.Option(
            "--thinking-summaries/--no-thinking-summaries",
            help="Turn on Claude Code's showThinkingSummaries, or leave it, without being asked.",
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Add afterwit's hooks to an agent's settings. Other hooks stay, and twice is the same as once."""
    installer = installer_for(host)
    path = installer.settings_path(_project_folder(project, folder))
    offered = host.lower() == "claude" and THINKING_SUMMARIES not in SettingsFile(path).values
    if offered and thinking_summaries is None and not as_json and sys.stdin.isatty() and sys.stdout.isatty():
        thinking_summaries = typer.confirm(_THINKING_QUESTION, default=True)
    home = home_files.ensure_home(home_files.home_folder())
    settings = SettingsFile(path)  # read again: the agent may have written it while we asked
    installer.add(settings, home)
    if thinking_summaries and installer.name == "claude":
        settings.values[THINKING_SUMMARIES] = True
    changed = settings.save()
    home_files.record_interpreter(home)
    if home_files.read_line(home, home_files.STOPPED_FILE) == _STOPPED_BY_UNINSTALL:
        home_files.remove(os.path.join(home, home_files.STOPPED_FILE))
    for advice in installer.advice(settings):
        warn(advice)
    if as_json:
        events = [hook.event for hook in installer.hooks]
        print_json({"ok": True, "host": installer.name, "file": path, "changed": changed, "events": events})
        return
    say(f"{installer.title}: hooks {'installed' if changed else 'were already'} in {path}")
    if offered and thinking_summaries is None:
        say("To learn from its reasoning too, turn on showThinkingSummaries: `install --thinking-summaries`.")
    if os.getenv("AFTERWIT_URL") and not Config(home).is_local():
        say(f"If the agent starts without AFTERWIT_URL and AFTERWIT_TOKEN, put them in {home}/config.toml.")
    say("Next: start a new session. `afterwit import` learns from your past ones.")


@commands.command()
def uninstall(
    folder: ProjectFolder = None,
    host: Annotated[str | None, typer.Option(help="Only this agent, not all of them.")] = None,
    project: ProjectFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Remove afterwit's hooks, and nobody else's. Without --host or --project, also stop the service."""
    project_folder = _project_folder(project, folder)
    installers = [installer_for(host)] if host else list(INSTALLERS.values())
    files = {installer: SettingsFile(installer.settings_path(project_folder)) for installer in installers}
    changed = []
    for installer, settings in files.items():
        installer.remove(settings)
        if settings.save():
            changed.append(settings.path)
    home = home_files.home_folder()
    data = [home] if os.path.isdir(home) else []
    stopped = bool(data) and not (host or project_folder) and _stop_service(home)
    if as_json:
        print_json({"ok": True, "files": changed, "service_stopped": stopped, "data": data})
        return
    for path in changed:
        say(f"Removed afterwit's hooks from {path}")
    if not changed:
        say("No hook of afterwit's was installed.")
    if stopped:
        say("Stopped the service.")
    if data:
        say(f"Your memories, notes and settings remain in {home}")


def _project_folder(project: bool, folder: Path | None) -> Path | None:
    if folder and not folder.is_dir():
        raise InvalidInput(
            f"{folder} is not a folder; name the project's folder, or none for the current one"
        )
    return (folder or Path.cwd()).absolute() if project or folder else None


def _stop_service(home: str) -> bool:
    from afterwit.server import control

    # A session that is still open keeps its hooks, and they would start the service again.
    mark = os.path.join(home, home_files.STOPPED_FILE)
    if not os.path.exists(mark):
        home_files.write_private(mark, _STOPPED_BY_UNINSTALL.encode())
    return control.stop(Path(home))
