"""`afterwit share`: writes a project's lessons into its repository, and accepts those that are there."""

import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from afterwit import limits
from afterwit.cli.arguments import Yes
from afterwit.cli.output import JsonFlag, confirm, print_json, print_result, say, short_id, warn
from afterwit.client.http import Client
from afterwit.client.project import find_workspace
from afterwit.client.shared_file import SHARED_FILE, is_linked, read_shared_file
from afterwit.errors import InvalidInput

commands = typer.Typer()

# With this, git keeps both sides' lines where two people have added lessons at the same place.
_ATTRIBUTES = "lessons.md merge=union\n"


@commands.command()
def share(
    ids: Annotated[
        list[str] | None, typer.Argument(help="The memories to share; else all lessons not shared yet.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Show the changes, and write nothing.")] = False,
    accept: Annotated[bool, typer.Option("--accept", help="Use the file's lessons, and follow it.")] = False,
    decline: Annotated[bool, typer.Option("--decline", help="Do not use the file's lessons.")] = False,
    yes: Yes = False,
    json: JsonFlag = False,
) -> None:
    """Write this project's lessons to .afterwit/lessons.md, for you to commit."""
    if len([chosen for chosen in (accept, decline, ids or dry_run) if chosen]) > 1:
        raise InvalidInput("--accept and --decline each stand alone")
    workspace = find_workspace(os.getcwd())
    path = Path(workspace["worktree"], SHARED_FILE)
    client = Client(timeout=limits.LONG_REQUEST_SECONDS)
    file = read_shared_file(workspace["worktree"])
    body = {"project": workspace["project"], "file": file}
    if decline:
        answer = client.post("/api/shared-file/decline", {"project": workspace["project"]})
        print_result(answer, json, f"The lessons in {SHARED_FILE} are not used. `--accept` undoes this.")
    elif is_linked(workspace["worktree"]):
        raise InvalidInput(f"{path} or its folder is a link, which afterwit does not follow")
    elif accept:
        if not path.is_file():
            raise InvalidInput(f"there is no {path} to accept; `afterwit share` writes one")
        _report_reading(client.post("/api/shared-file/accept", body), json)
    elif "\ufffd" in (text := str(file["text"])):  # writing the file again would lose the character
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        raise InvalidInput(f"{path}, line {line}: a character is not UTF-8; save the file as that")
    else:
        body |= {"ids": ids or [], "worktree": workspace["worktree"], "home": str(Path.home())}
        _write(client, path, body, dry_run=dry_run, ask=not (yes or json) and sys.stdin.isatty(), json=json)


def _report_reading(reading: dict[str, Any], json: bool) -> None:
    print_result(reading, json, f"Accepted {SHARED_FILE}. Lessons in it: {reading['lessons']}.")
    for problem in reading["problems"]:
        warn(f"Left out: {problem}.")
    if reading["held"]:
        warn(f"{reading['held']} wait for your review: see `afterwit list --status held`.")


def _write(client: Client, path: Path, body: dict[str, Any], *, dry_run: bool, ask: bool, json: bool) -> None:
    """Show the changes to the file and, unless it is a dry run, make them."""
    update = client.post("/api/shared-file/update", body | {"dry_run": True})
    if not json:
        _show_update(update)
    if (update["added"] or update["removed"]) and not dry_run:
        if ask:
            confirm(f"Write {path}?", default=True, or_abort=True)
        try:
            path.parent.mkdir(exist_ok=True)
            path.write_text(update["text"], encoding="utf-8", newline="")
            if not os.path.lexists(attributes := path.with_name(".gitattributes")):
                attributes.write_text(_ATTRIBUTES, encoding="utf-8")
        except OSError as error:
            raise InvalidInput(f"cannot write {path} ({error.strerror}); check its permissions") from None
        client.post("/api/shared-file/update", body)  # this records the lessons as shared
        if not json:
            say(f"Wrote {path}. Commit the folder .afterwit to share it.")
    if json:
        print_json(update)


def _show_update(update: dict[str, Any]) -> None:
    for sign, lines, colour in (("-", update["removed"], "red"), ("+", update["added"], "green")):
        for line in lines:
            say(f"{sign} {line.removeprefix('- ')}", colour=colour)
    for id, reason in update["left_out"].items():
        warn(f"Left out {short_id(id)}: {reason}.")
    for problem in update["problems"]:
        warn(f"Not readable in {SHARED_FILE}: {problem}.")
    if not (update["added"] or update["removed"]):
        say("Nothing new to share. `afterwit list` shows the ids of what else you could.")
