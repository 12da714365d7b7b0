"""`afterwit notes`."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from afterwit import limits
from afterwit.cli.arguments import AllProjects, ProjectOption, project_option, split_commas, text_or_stdin
from afterwit.cli.output import JsonFlag, local_day, print_json, print_table, say, warn
from afterwit.client.home import ensure_home, home_folder, read_bytes, write_private
from afterwit.client.http import Client
from afterwit.client.project import project_key
from afterwit.defaults import CONFIG_FILE
from afterwit.errors import BadConfiguration, InvalidInput, NotFound, TooLarge
from afterwit.text.cleaning import decode, one_line

if TYPE_CHECKING:
    from afterwit.mirror.syncing import Report

commands = typer.Typer()
notes = typer.Typer(no_args_is_help=True, help="Long-term notes: Markdown files that you may edit.")
commands.add_typer(notes, name="notes")

NotePath = Annotated[str, typer.Argument(help="Within the notes folder, such as knowledge/deploys.md.")]
Text = Annotated[str | None, typer.Argument(help="The Markdown; - or a pipe reads it from stdin.")]
Content = Annotated[str | None, typer.Option(help="The Markdown, as an option.")]
Title = Annotated[str | None, typer.Option()]
Summary = Annotated[str | None, typer.Option(help="One line for index.md.")]
Tags = Annotated[list[str] | None, typer.Option("--tag", "--tags", help="Repeat it, or use commas.")]
OnlyIn = Annotated[str | None, project_option("Find it from this project only.")]
Most = Annotated[int, typer.Option("--limit", "-k", min=1, help="The most results.")]

_SHOWN_CHARACTERS = 300


@notes.command()
def init(json: JsonFlag = False) -> None:
    """Make the notes folder and its templates. Nothing that is there is changed."""
    from afterwit.cli import notes_sync

    client = Client()
    notes_sync.sync(client)  # first, so that a template takes no path that a file of yours has
    answer = client.post("/api/notes/init")
    notes_sync.sync(client)
    folder = Path(client.home, "notes")
    if json:
        print_json({**answer, "folder": folder})
    else:
        say("\n".join([*(f"Created {path}" for path in answer["created"]), f"Your notes are in {folder}"]))


@notes.command()
def save(
    path: NotePath,
    text: Text = None,
    content: Content = None,
    title: Title = None,
    summary: Summary = None,
    tags: Tags = None,
    project: OnlyIn = None,
    json: JsonFlag = False,
) -> None:
    """Write a note, found from all of your projects unless you name one.

    It replaces a note of that path, unless you have written in that by hand.
    """
    labels = {"title": title, "summary": summary, "tags": split_commas(tags) or None, "project": project}
    _write("save", {"path": path, "content": _markdown(text or content) or "", **labels}, json)


@notes.command()
def update(
    path: NotePath,
    text: Text = None,
    content: Content = None,
    append: Annotated[bool, typer.Option("--append", help="Add to the note's end.")] = False,
    title: Title = None,
    summary: Summary = None,
    tags: Tags = None,
    project: OnlyIn = None,
    json: JsonFlag = False,
) -> None:
    """Replace a note's body, or add to it. Its front matter is kept."""
    labels = {"title": title, "summary": summary, "tags": split_commas(tags) or None, "project": project}
    markdown = _markdown(text or content) if text or content or not any(labels.values()) else None
    _write("update", {"path": path, "content": markdown, "append": append, **labels}, json)


@notes.command()
def get(path: NotePath, json: JsonFlag = False) -> None:
    """Print a note as the store holds it, with secrets redacted."""
    note = Client().get("/api/notes/get", path=path)
    print_json(note) if json else say(note["text"].removesuffix("\n"))


@notes.command()
def search(
    query: str,
    limit: Most = 10,
    project: ProjectOption = None,
    all_projects: AllProjects = False,
    json: JsonFlag = False,
) -> None:
    """Search the notes by words and meaning."""
    _look(
        "search",
        {"query": text_or_stdin(query, limits.QUERY_BYTES), "limit": limit},
        project,
        all_projects,
        json,
    )


@notes.command("find-similar")
def find_similar(
    text: Annotated[str, typer.Argument(help="What to compare with; - reads it from stdin.")],
    limit: Most = 5,
    project: ProjectOption = None,
    all_projects: AllProjects = False,
    json: JsonFlag = False,
) -> None:
    """Show the notes that are nearest in meaning to a text."""
    _look(
        "find-similar",
        {"content": text_or_stdin(text, limits.NOTE_BYTES), "limit": limit},
        project,
        all_projects,
        json,
    )


@notes.command("list")
def list_notes(
    project: Annotated[str | None, project_option("Only those found from it.")] = None,
    history: Annotated[bool, typer.Option("--history", help="Also the files in history/.")] = False,
    json: JsonFlag = False,
) -> None:
    """List the notes of all of your projects."""
    answer = Client().get("/api/notes", project=project, history=history)
    if json:
        print_json(answer)
    elif answer["results"]:
        rows = [
            (n["path"], local_day(n["updated_at"]), n["project"] or "all", n["summary"])
            for n in answer["results"]
        ]
        print_table(("Path", "Updated", "Project", "Summary"), rows)
    else:
        warn("There are no notes yet; `afterwit notes init` makes the first ones.")


@notes.command()
def sync(
    watch: Annotated[bool, typer.Option("--watch", help="Go on until Ctrl-C.")] = False,
    json: JsonFlag = False,
) -> None:
    """Make the notes folder and the service agree. A local service does so by itself."""
    from afterwit.cli import notes_sync

    if not watch:
        report = notes_sync.sync(Client())
        _report(report, json)
        if not json and not (report.sent or report.written or report.deleted or report.problems):
            say("The folder and the service agree.")
        return
    problems: dict[str, str] = {}
    for report in notes_sync.keep_in_sync(Client()):
        if report.sent or report.written or report.deleted or report.problems != problems:
            _report(report, json)
        problems = report.problems


@notes.command()
def watch(
    file: Annotated[Path, typer.Argument(help="A Markdown file, such as a MEMORY.md.")],
    remove: Annotated[bool, typer.Option("--remove", help="Stop watching it.")] = False,
) -> None:
    """Index a file from outside the notes folder, now and whenever it changes. It is only read."""
    import tomlkit

    from afterwit.mirror.watching import watched_files

    home, file = Path(ensure_home(home_folder())), Path(os.path.abspath(file.expanduser()))
    if os.getenv("AFTERWIT_WATCHED_FILES"):
        raise BadConfiguration(
            "AFTERWIT_WATCHED_FILES is set and overrides config.toml; change it, or unset it"
        )
    others = [str(each) for each in watched_files(home) if each != file]
    if remove and file not in watched_files(home):
        raise NotFound(f"{file} is not watched; `afterwit config watched_files` lists those that are")
    if not remove:
        _check_watchable(file)
    config = tomlkit.parse(decode(read_bytes(home / CONFIG_FILE)))
    config["watched_files"] = others if remove else [*others, str(file)]
    write_private(os.path.realpath(home / CONFIG_FILE), tomlkit.dumps(config).encode("utf-8", "replace"))
    say(f"{'No longer watching' if remove else 'Watching'} {file}")


def _check_watchable(file: Path) -> None:
    from afterwit.text.notes.spelling import is_text

    if not file.is_file() or not is_text(read_bytes(file)):
        raise InvalidInput(f"{file} is not a text file; name a Markdown file")
    if file.stat().st_size > limits.NOTE_BYTES:
        raise TooLarge(f"{file} is larger than {limits.describe(limits.NOTE_BYTES)}; split it")


def _markdown(given: str | None) -> str | None:
    return None if given is None and sys.stdin.isatty() else text_or_stdin(given or "-", limits.NOTE_BYTES)


def _write(verb: str, body: dict[str, Any], json: bool) -> None:
    note = Client().post_once(f"/api/notes/{verb}", body)
    print_json(note) if json else say(f"{verb.capitalize()}d {note['path']}")


def _look(verb: str, body: dict[str, Any], project: str | None, all_projects: bool, json: bool) -> None:
    project = None if all_projects else project or project_key(os.getcwd())
    answer = Client().post(f"/api/notes/{verb}", {**body, "project": project})
    if json:
        print_json(answer)
    elif found := answer["results"]:
        rows = [(n["path"], f"{n['score']:.2f}", one_line(n["content"], _SHOWN_CHARACTERS)) for n in found]
        print_table(("Path", "Score", "Text"), rows)
    else:
        warn("No note matches.")


def _report(report: Report, json: bool) -> None:
    if json:
        print_json({"ok": True, **vars(report)})
        return
    if report.restored:
        warn("The notes folder had gone or was emptied, so it was written again and nothing was deleted.")
    for verb, paths in (("Sent", report.sent), ("Wrote", report.written), ("Deleted", report.deleted)):
        for path in dict.fromkeys(paths):
            say(f"{verb} {path}")
    for path, reason in report.problems.items():
        warn(f"Left out {path}: {reason}")
