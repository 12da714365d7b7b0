"""`remember`, `recall`, `list` and `context`: store memories and find them."""

import os
from typing import Annotated, Any

import typer

from afterwit import limits
from afterwit.cli import triggers
from afterwit.cli.arguments import (
    AllProjects,
    Limit,
    Offset,
    ProjectOption,
    Tags,
    choose_project,
    parse_expiry,
    parse_time,
    read_text_argument,
    reject_empty,
    split_commas,
)
from afterwit.cli.output import (
    JsonFlag,
    local_day,
    print_json,
    print_page,
    say,
    short_id,
    shorten_session_id,
    warn,
)
from afterwit.client.agent import is_in_agents_shell
from afterwit.client.http import Client
from afterwit.client.instructions import read_instructions
from afterwit.client.project import find_workspace
from afterwit.extract.triggers.formatting import render_triggers
from afterwit.search.snippets import render_result
from afterwit.text.cleaning import one_line

commands = typer.Typer()

TypeFilter = Annotated[
    list[str] | None, typer.Option("--type", "-t", help="Only this type; may be repeated.")
]
TagFilter = Annotated[list[str] | None, typer.Option("--tag", "--tags", help="Only with one of these.")]
When = Annotated[str | None, typer.Option(metavar="WHEN", help="A date, or an age such as 7d.")]

SHOWN_CHARACTERS = 400


@commands.command()
def remember(
    text: Annotated[str, typer.Argument(help="What to remember; - reads it from stdin.")],
    type: Annotated[str, typer.Option("--type", "-t", help="Such as ERROR_FIX or USER_PREFERENCE.")] = "FACT",
    context: Annotated[str, typer.Option(help="What it relates to.")] = "",
    tags: Tags = None,
    confidence: Annotated[str, typer.Option(help="0 to 1, or high, medium or low.")] = "high",
    importance: Annotated[int, typer.Option(min=1, max=5)] = 3,
    files: Annotated[list[str] | None, typer.Option("--file", help="A file that it is about.")] = None,
    replaces: Annotated[
        str | None, typer.Option(metavar="ID", help="The memory that it supersedes.", callback=reject_empty)
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Never supersede a similar memory.")] = False,
    expires: Annotated[str | None, typer.Option(metavar="WHEN", help="A date, or a span such as 7d.")] = None,
    everywhere: Annotated[bool, typer.Option("--global", help="It holds in all of your projects.")] = False,
    shared: Annotated[bool | None, typer.Option("--shared/--private", help="On a team server.")] = None,
    on_task: triggers.OnTask = None,
    on_file: triggers.OnFile = None,
    on_command: triggers.OnCommand = None,
    on_error: triggers.OnError = None,
    always: triggers.Always = None,
    guard: triggers.Guard = None,
    project: ProjectOption = None,
    json: JsonFlag = False,
) -> None:
    """Store a memory."""
    workspace = find_workspace(os.getcwd())
    if is_in_agents_shell() and not (project or everywhere):
        project = Client().get("/api/projects/match", current=workspace["project"])["project"]
        if project != workspace["project"]:
            warn(f"This goes to {project}, where you last worked; --project names another.")
    body = {
        "content": read_text_argument(text, limits.MEMORY_BYTES),
        "type": type,
        "project": project or workspace["project"],
        "everywhere": everywhere,
        "context": context,
        "tags": split_commas(tags),
        "confidence": confidence,
        "importance": importance,
        "files": [os.path.relpath(os.path.realpath(path), workspace["worktree"]) for path in files or []],
        "triggers": triggers.parse_flags(on_task, on_file, on_command, on_error, always, guard),
        "replaces": replaces,
        "dedup": "strict" if strict else None,
        "expires_at": parse_expiry(expires),
        "shared": shared,
    }
    outcome = Client().post("/api/learnings", body)
    print_outcome(outcome, json)


def print_outcome(outcome: dict[str, Any], json: bool) -> None:
    """Print whether a new memory was stored, skipped or held, with its triggers and similar memories."""
    if json:
        print_json(outcome)
        return
    id, match = short_id(outcome["id"]), one_line(outcome["match"] or "", SHOWN_CHARACTERS)
    if outcome["review_reason"]:
        say(f"Held {id} for the user's review. {outcome['review_reason']}", colour="yellow")
        say(f"The user can release it with: afterwit keep {id}")
    elif outcome["status"] == "stored":
        say(f"Stored {id}.", colour="green")
    elif outcome["status"] == "superseded":
        old = short_id(outcome["old_id"])
        say(f"Stored {id}. It supersedes {old}:", colour="green")
        say(f"  {match}\nIf both are true: afterwit restore {old}")
    else:
        say(f"Skipped: {id} is much the same (similarity {outcome['similarity']:.2f}):", colour="yellow")
        say(f"  {match}\nYour wording can still be found. To replace that memory, add --replaces {id}")
    if outcome["triggers"]:
        say(f"Triggers: {render_triggers(outcome['triggers'])}")
    for warning in outcome["warnings"]:
        say(warning, colour="yellow")
    for kind, label in (("opposing", "May disagree with"), ("near", "Similar to")):
        for each in outcome[kind]:
            say(f"{label} {short_id(each['id'])}: {one_line(each['content'], SHOWN_CHARACTERS)}")


@commands.command()
def recall(
    query: Annotated[str, typer.Argument(help="What to look for; - reads it from stdin.")],
    mode: Annotated[str, typer.Option(help="hybrid, vector or text.")] = "hybrid",
    k: Annotated[int, typer.Option("--k", "-k", "--limit", help="How many results.")] = 5,
    types: TypeFilter = None,
    tags: TagFilter = None,
    sources: Annotated[
        list[str] | None, typer.Option("--source", help="memory, note, turn, passage, summary or handoff.")
    ] = None,
    since: When = None,
    until: When = None,
    explain: Annotated[
        bool, typer.Option("--explain", help="Say why each result ranks where it does.")
    ] = False,
    all_projects: AllProjects = False,
    project: ProjectOption = None,
    json: JsonFlag = False,
) -> None:
    """Search memories, notes, handoffs, and what was said and done in past sessions."""
    query = read_text_argument(query, limits.QUERY_BYTES)
    body = {
        "query": query,
        "project": choose_project(project),
        "all_projects": all_projects,
        "mode": mode,
        "k": k,
        "types": split_commas(types),
        "tags": split_commas(tags),
        "sources": split_commas(sources),
        "since": parse_time(since, "--since"),
        "until": parse_time(until, "--until", end_of_day=True),
        "explain": explain,
    }
    answer = Client().post("/api/recall", body)
    rows = (_render_result_row(result, query) for result in answer["results"])
    empty = "Nothing found." if all_projects else f"Nothing found in {body['project']}."
    print_page(answer, json, ("ID", "Score", "Kind", "Date", "Text"), rows, empty)
    if not json and any(result["session_id"] for result in answer["results"]):
        warn("`afterwit show ID` opens the place that a result came from.")


@commands.command("list")
def list_memories(
    types: TypeFilter = None,
    tags: TagFilter = None,
    status: Annotated[str, typer.Option(help="live, held, superseded or forgotten.")] = "live",
    since: When = None,
    until: When = None,
    limit: Limit = 50,
    offset: Offset = 0,
    everywhere: Annotated[bool, typer.Option("--global", help="Those that hold in all projects.")] = False,
    all_projects: AllProjects = False,
    project: ProjectOption = None,
    json: JsonFlag = False,
) -> None:
    """List a project's memories, newest first."""
    project = choose_project(project)
    page = Client().get(
        "/api/learnings",
        project=project,
        everywhere=everywhere,
        all_projects=all_projects,
        status=status,
        type=split_commas(types),
        tag=split_commas(tags),
        since=parse_time(since, "--since"),
        until=parse_time(until, "--until", end_of_day=True),
        limit=limit,
        offset=offset,
    )
    headers = ["ID", "Type", "Date", "Project", "Text"] if all_projects else ["ID", "Type", "Date", "Text"]
    rows = [_render_memory_row(memory, all_projects) for memory in page["results"]]
    where = "" if everywhere or all_projects else f" in {project}"
    empty = f"No memories to list{where}. `afterwit remember TEXT` stores one."
    print_page(page, json, headers, rows, empty)
    if rows and not json and status.lower() == "held":
        warn("`afterwit restore ID` releases a lesson, and `afterwit forget ID` drops it.")


@commands.command()
def context(
    prompt: Annotated[str, typer.Argument(help="Without one: what a session is told at its start.")] = "",
    max_tokens: Annotated[int | None, typer.Option(help="The budget, if not the setting's.")] = None,
    project: ProjectOption = None,
    json: JsonFlag = False,
) -> None:
    """Print what would be injected."""
    workspace = find_workspace(os.getcwd())
    body = {
        "project": project or workspace["project"],
        "prompt": read_text_argument(prompt, limits.MESSAGE_BYTES),
        "max_tokens": max_tokens,
    }
    if not project:
        body |= {
            "branch": workspace["branch"],
            "instructions": read_instructions(workspace["worktree"], os.getcwd()),
        }
    answer = Client().post("/api/context", body)
    if json:
        print_json(answer)
    elif answer["text"]:
        say(answer["text"])
    else:
        warn("Nothing would be injected.")


def _render_result_row(result: dict[str, Any], query: str) -> tuple[str, ...]:
    is_memory = result["source"] == "memory"
    speaker = f"{result['speaker']}: " if result["speaker"] and not result.get("request") else ""
    text = (
        one_line(result["content"], SHOWN_CHARACTERS) if is_memory else speaker + render_result(result, query)
    )
    if result["session_id"] and not is_memory:
        text += f" (session {shorten_session_id(result['session_id'])})"
    if why := result["explanation"]:
        reasons = [f"{name} #{rank}" for name, rank in why["ranks"].items()]
        reasons += [f"{name} {why[name]:.2f}" for name in ("cosine", "bm25") if why[name] is not None]
        text += f" ({', '.join(reasons)})"
    id = short_id(result["wording_id"])
    kind = result["type"] if is_memory else result["source"]
    return id, f"{result['score']:.3f}", kind, local_day(result["created_at"]), text


def _render_memory_row(memory: dict[str, Any], with_project: bool) -> tuple[str, ...]:
    marks = [mark for mark in ("pinned", "stale") if memory[mark]]
    if "guard" in memory["triggers"]:
        marks.append("guard")
    if memory["shared"]:
        marks.append(f"shared by {memory['author']}")
    text = "".join(f"[{mark}] " for mark in marks) + one_line(memory["content"], SHOWN_CHARACTERS)
    if memory["status"] == "held":
        text += f" Held: {memory['review_reason']}"
    project = [memory["project"] or "(global)"] if with_project else []
    return short_id(memory["id"]), memory["type"], local_day(memory["created_at"]), *project, text
