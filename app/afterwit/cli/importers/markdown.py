"""Imports memory and instruction files that are written in Markdown."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from afterwit import limits
from afterwit.agents.claude import auto_memory, memory_files
from afterwit.agents.claude import host as claude
from afterwit.agents.claude.auto_memory import MemoryFolder
from afterwit.agents.codex import host as codex
from afterwit.agents.gemini import host as gemini
from afterwit.agents.host import is_auto_memory_off
from afterwit.cli.importers.run import Kind, Run
from afterwit.cli.output import warn
from afterwit.client.config import Config, is_inside
from afterwit.client.home import fingerprint
from afterwit.client.project import find_project_key, find_workspace
from afterwit.client.spool import Spool
from afterwit.errors import TooLarge
from afterwit.notes.mirror.file_style import is_text
from afterwit.text.cleaning import storable
from afterwit.text.encoding import decode

_SUFFIXES = (".md", ".mdc", ".markdown")
_RULES_FILES = (".cursorrules", ".windsurfrules", ".clinerules")
_FOLDER_INSTRUCTIONS = ("CLAUDE.md", "CLAUDE.local.md", "AGENTS.md", "GEMINI.md")
_OTHER_PEOPLES = frozenset({"node_modules", "site-packages", ".venv", ".git"})


def is_memory_file(path: Path) -> bool:
    """Return True for a Markdown or rules file, outside folders such as node_modules."""
    if not path.name.lower().endswith(_SUFFIXES + _RULES_FILES) or _OTHER_PEOPLES.intersection(path.parts):
        return False
    with path.open("rb") as file:
        start = file.read(4096)
    return is_text(start)  # also if it is empty, as its memories must then go


def import_memory_files(paths: Sequence[Path], run: Run) -> None:
    """Check the files' sizes, then import each into the project that its folder belongs to."""
    for path in paths:  # first, so that an error stores nothing
        if path.stat().st_size > limits.NOTE_BYTES:
            raise TooLarge(f"{path} is larger than {limits.format_size(limits.NOTE_BYTES)}; split it")
        limits.check_lines(str(path), decode(path.read_bytes()))
    folders = {folder: _identify_folder(folder) for folder in {path.parent.resolve() for path in paths}}
    for folder, (memory_folder, checkout) in sorted(folders.items()):
        named = [str(folder / path.name) for path in paths if path.parent.resolve() == folder]
        in_a_repository = any((each / ".git").exists() for each in (folder, *folder.parents))
        project = run.project or find_project_key(checkout or (folder if in_a_repository else os.getcwd()))
        if memory_folder:
            _import_folder(memory_folder, checkout, project, run, named)
        else:
            for file in named:
                _import_file(file, None if _is_for_all_projects(file) and not run.project else project, run)
        run.advance(sum(map(os.path.getsize, named)))


def import_auto_memory(run: Run) -> None:
    """Import the memory folders of all of Claude Code's projects."""
    for checkout, folder in {
        folder.path: (at, folder) for at, folder in _find_auto_memory_folders()
    }.values():
        if checkout or run.project:
            run.counts["files"] += _import_folder(
                folder, checkout, run.project or find_project_key(checkout), run
            )
        elif auto_memory.list_files(folder):
            warn(f"cannot tell the project of {folder.path}; import that folder with --project")


def _is_for_all_projects(path: str) -> bool:
    """Return True for one of the user's own instruction files, which an agent reads in every project."""
    folders = [claude.get_config_folder(), codex.get_config_folder(), gemini.get_config_folder()]
    folders.append(os.path.expanduser("~/.cursor"))
    # Such a file is often a link into a repository of dotfiles.
    own = [os.path.join(folder, name) for folder in folders for name in (os.path.basename(path), "rules")]
    return is_inside(path, [*own, os.path.expanduser("~/CLAUDE.md")])


def _find_auto_memory_folders() -> Iterator[tuple[str, MemoryFolder]]:
    """Yield each of Claude Code's memory folders after its checkout, which is "" if it is unknown."""
    for home in map(os.path.dirname, auto_memory.list_project_folders()):
        if checkout := auto_memory.find_checkout(home):
            yield from ((checkout, folder) for folder in _find_folders_of(checkout, home))
        else:
            yield "", MemoryFolder(os.path.realpath(os.path.join(home, "memory")), is_loaded=True)


def _find_folders_of(checkout: str, home: str = "") -> list[MemoryFolder]:
    """Return Claude Code's memory folders for one checkout."""
    worktree = find_workspace(checkout)["worktree"]
    return auto_memory.find_folders(worktree, home, switched_off=is_auto_memory_off())


def _identify_folder(folder: Path) -> tuple[MemoryFolder | None, str]:
    """Return the folder as one of Claude Code's, if it is, and the checkout that it belongs to, if known."""
    is_usual = folder.name == "memory"
    checkout = auto_memory.find_checkout(str(folder.parent)) if is_usual else ""
    for known in _find_folders_of(checkout or os.getcwd(), str(folder.parent) if is_usual else ""):
        if known.path == str(folder):
            return known, checkout
    is_a_copy = is_usual and (checkout or (folder / auto_memory.INDEX).is_file())
    return MemoryFolder(str(folder), is_loaded=False) if is_a_copy else None, checkout


def _import_folder(
    folder: MemoryFolder, checkout: str, project: str, run: Run, named: Sequence[str] | None = None
) -> int:
    """Import an auto-memory folder, or the named files of it. Return the number of files read."""
    config = Config(run.client.home)
    if checkout and is_inside(checkout, config.ignored_folders()):
        return 0
    follower = memory_files.FolderSync(Spool.of(config), folder)
    changes = follower.list_changes(project, everything=True)
    wanted = [each for each in changes if named is None or each.stamp is None or each.path in named]
    count = 0
    for change in (each._replace(project=run.project or each.project) for each in wanted):
        try:
            change.check_size()
            if change.stamp:
                _count_items(change.path, change.project, run, is_auto_memory=True)
                count += 1
            if not run.dry_run:
                follower.send(run.client, change)
        except TooLarge as error:  # it must not cost the folder its other files
            warn(error.message)
    return count


def _import_file(path: str, project: str | None, run: Run) -> None:
    """Count the items of one Markdown file and, unless it is a dry run, send it to the service."""
    session = auto_memory.read_origin_session(path)  # an auto-memory file that was copied elsewhere
    workspace, fields = find_workspace(os.path.dirname(path)), {}
    if not session and os.path.exists(os.path.join(workspace["worktree"], ".git")):
        relative = os.path.relpath(path, workspace["worktree"])
        if workspace["project"] == project:  # it is one file in every checkout of its repository
            fields["source"] = fingerprint(relative)
        if os.path.basename(path) in _FOLDER_INSTRUCTIONS:
            fields["folder"] = storable(os.path.dirname(relative).removesuffix(".claude").rstrip("/"))
    text = _count_items(path, project, run, is_auto_memory=bool(session), folder=fields.get("folder", ""))
    if not run.dry_run:
        facts = {"origin_session": session, "modified_at": os.path.getmtime(path)} if session else None
        memory_files.send_file(run.client, path, project, text, auto_memory=facts, **fields)


def _count_items(path: str, project: str | None, run: Run, *, is_auto_memory: bool, folder: str = "") -> str:
    """Add a file's items to the run's report, and return its text."""
    from afterwit.extract.memory_files import parse_items

    text = memory_files.read_text(path)
    limits.check_lines(path, text)
    found = parse_items(text, os.path.basename(path), is_auto_memory=is_auto_memory, folder=folder)
    if "\ufffd" in text:
        line = text.count("\n", 0, text.index("\ufffd")) + 1
        warn(f"{path}, line {line}: a character is not UTF-8; save the file as that, and import it again")
    run.counts["records"] += len(found)
    if run.dry_run:
        run.drafts += [{"project": project, "type": each.type, "content": each.content} for each in found]
    else:
        run.snapshot(project)
    return text


KIND = Kind("memory file", _SUFFIXES + _RULES_FILES, is_memory_file, import_memory_files)
