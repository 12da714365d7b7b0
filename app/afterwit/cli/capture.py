"""pause, resume and ignore: where and when the hooks keep out."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Annotated

import typer

from afterwit.cli.output import JsonFlag, print_json, say, warn
from afterwit.client import pauses
from afterwit.client.config import Config
from afterwit.client.home import ensure_home, home_folder, write_private
from afterwit.defaults import CONFIG_FILE
from afterwit.errors import BadConfiguration
from afterwit.text.cleaning import decode

commands = typer.Typer()


@commands.command()
def pause() -> None:
    """Stop capturing and injecting, in every session, until `resume`."""
    pauses.pause(ensure_home(home_folder()))
    say("Paused: nothing is captured or injected until `afterwit resume`.")


@commands.command()
def resume() -> None:
    """Capture and inject again."""
    pauses.resume(home_folder())
    say("Resumed.")


@commands.command()
def ignore(
    folders: Annotated[list[Path] | None, typer.Argument(help="With none, the list is printed.")] = None,
    off: Annotated[bool, typer.Option("--off", help="Take the folders off the list.")] = False,
    json: JsonFlag = False,
) -> None:
    """Keep the hooks out of folders, and of all that is below them."""
    if folders:
        _change_list([str(folder.expanduser().resolve()) for folder in folders], off)
        if os.getenv("AFTERWIT_IGNORED_FOLDERS"):
            warn("AFTERWIT_IGNORED_FOLDERS is set, and wins over the list in config.toml.")
    ignored = Config(home_folder()).ignored_folders()
    if json:
        print_json({"ignored_folders": ignored})
    else:
        say("\n".join(ignored) or "No folder is ignored.")


def _change_list(folders: list[str], off: bool) -> None:
    import tomlkit

    path = Path(ensure_home(home_folder()), CONFIG_FILE).resolve()
    try:
        config = tomlkit.parse(decode(path.read_bytes()) if path.exists() else "")
    except tomlkit.exceptions.ParseError as error:
        raise BadConfiguration(f"{path} is not valid TOML and was left as it is: {error}") from None
    listed = config.unwrap().get("ignored_folders", [])
    listed = [part.strip() for part in listed.split(",")] if isinstance(listed, str) else listed
    others = [folder for folder in listed if str(Path(folder).expanduser().resolve()) not in folders]
    config["ignored_folders"] = others if off else others + folders
    write_private(str(path), config.as_string().encode(), synced=True)
