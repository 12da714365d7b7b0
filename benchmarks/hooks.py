"""How long the agent waits for a hook: the installed command, shell and all, against a real service.

    python -m benchmarks.hooks [capture] [prompt] [triggers] [--runs N] [--large FOLDER] [--commit ID]

`triggers` times an earlier commit beside this one.
With --large, the prompt hook runs on a model of BERT-large's shape, as in benchmarks/embedding.py.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import psycopg

from afterwit.embedding.loader import Loading
from afterwit.settings import Settings
from afterwit.store.database import Database
from afterwit.store.runtime import models
from benchmarks import large_store, old_release
from benchmarks.corpus import technical_texts
from benchmarks.harness import MODEL, Service, median_milliseconds, model_cache, run_command, scratch_service

MEMORIES = 10_000
BARE = "python -I -S -c pass"
PROJECT = "github.com/acme/shop"
_COPY_THE_MEMORY = """
INSERT INTO archival_memory (org_id, id, user_id, scope_id, content, category, type, origin, retention,
                             importance, confidence, created_at)
SELECT org_id, gen_random_uuid(), user_id, scope_id, format('Job %%s needs its own queue.', n), n, type,
       origin, retention, importance, confidence, created_at
FROM archival_memory, generate_series(1, %s) AS n
"""
_SET_TRIGGERS = """
UPDATE archival_memory SET triggers = jsonb_build_object(
    'files', ARRAY[format('src/%s/*.py', category)], 'commands', ARRAY['yarn job' || category],
    'errors', ARRAY[format('job %s failed', category)]
) WHERE category <> ''
"""


class Agent:
    def __init__(self, service: Service, python: Path = Path(sys.executable)) -> None:
        self.service, self.session_id = service, str(uuid.uuid4())
        self.folder = service.home.parent / "shop"
        (self.folder / ".git").mkdir(parents=True, exist_ok=True)
        (self.folder / ".git" / "HEAD").write_text("ref: refs/heads/main\n")
        (self.folder / ".git" / "config").write_text('[remote "origin"]\n\turl = git@github.com:acme/shop\n')
        (self.folder / "CLAUDE.md").write_text("# Shop\n\n- Run `make check` before you commit.\n")
        run_command(python, service, "install")
        installed = json.loads((service.home.parent / ".claude" / "settings.json").read_text())["hooks"]
        self.commands = {event: groups[0]["hooks"][0]["command"] for event, groups in installed.items()}
        matchers = {event: groups[0].get("matcher") or "*" for event, groups in installed.items()}
        self.matchers = {event: ".*" if matcher == "*" else matcher for event, matcher in matchers.items()}

    def payload(self, event: str, **fields: object) -> tuple[str, bytes]:
        common = {"session_id": self.session_id, "cwd": str(self.folder), "hook_event_name": event}
        return event, json.dumps({**common, "tool_use_id": f"toolu_{uuid.uuid4().hex}", **fields}).encode()

    def fire(self, event: str, payload: bytes) -> bytes:
        return self._run(["/bin/sh", "-c", self.commands[event]], payload)

    def bare(self, _: object) -> bytes:
        return self._run([sys.executable, "-I", "-S", "-c", "pass"], b"")

    def _run(self, command: list[str], given: bytes) -> bytes:
        return subprocess.run(
            command, input=given, env=self.service.environment, stdout=subprocess.PIPE
        ).stdout


def time_capture(runs: int) -> None:
    chance = random.Random(0)
    lines = (
        f"tests/test_{chance.getrandbits(24):x}.py::test_{chance.getrandbits(40):x} PASSED\n"
        for _ in range(3000)
    )
    log = "".join(lines)[:100_000]
    source = (Path(argparse.__file__).read_text() * 2)[:100_000]
    edit = {"file_path": "cart.py", "old_string": "sum(prices) - 1", "new_string": "sum(prices)"}

    def command(text: str, output: str) -> dict[str, object]:
        return {"tool_name": "Bash", "tool_input": {"command": text}, "tool_response": {"stdout": output}}

    cases = {
        "a passing test run": ("PostToolUse", command("pytest -q", "12 passed in 0.31s")),
        "a test run with 100 KB of output": ("PostToolUse", command("pytest -v", log)),
        "another command with 100 KB of output": ("PostToolUse", command("cat cart.py", source)),
        "an edit of a 100 KB file": (
            "PostToolUse",
            {"tool_name": "Edit", "tool_input": edit, "tool_response": {"originalFile": source}},
        ),
        "a failure, with its look-up": (
            "PostToolUseFailure",
            {"tool_name": "Bash", "tool_input": {"command": "pytest"}, "error": "Exit code 1\nKeyError: 'A'"},
        ),
        "a claim before an edit": ("PreToolUse", {"tool_name": "Edit", "tool_input": edit}),
        "the end of a turn": ("Stop", {"last_assistant_message": "The total is right now."}),
    }
    with scratch_service() as service:
        for name, (event, fields) in cases.items():
            agent = Agent(service)
            payloads = [agent.payload(event, **fields) for _ in range(runs)]
            sides = {BARE: agent.bare, "hook": lambda call, agent=agent: agent.fire(*call), "rest": _rest}
            taken = median_milliseconds(sides, payloads)
            _check_nothing_was_spooled(service)
            ratio = taken["hook"] / taken[BARE]
            print(f"{name}: {taken['hook']:.1f} ms against {taken[BARE]:.1f}, {ratio:.2f} times")
            service.settle()


def time_prompt(runs: int, model: str) -> None:
    texts = technical_texts(MEMORIES + runs)
    with scratch_service(model=model) as service:
        embedder = Loading(model, Settings(home=service.home, model_cache=model_cache())).run()
        _fill(service, texts[:MEMORIES], embedder.dimensions)
        # Half are about a stored memory, and half about something that is not there.
        prompts = [" ".join(texts[-n - 1 if n % 2 else n].split()[:14]) for n in range(runs)]
        agent, answered = Agent(service), []
        agent.fire(*agent.payload("SessionStart", source="startup"))
        payloads = {prompt: agent.payload("UserPromptSubmit", prompt=prompt) for prompt in prompts}
        sides = {
            BARE: agent.bare,
            "embedding": embedder.embed_query,
            "hook": lambda prompt: answered.append(bool(agent.fire(*payloads[prompt]))),
            "rest": _rest,
        }
        taken = median_milliseconds(sides, prompts)
        _check_nothing_was_spooled(service)
    ratio = taken["hook"] / (taken[BARE] + taken["embedding"])
    print(
        f"the prompt hook, {MEMORIES:,} memories: {taken['hook']:.1f} ms against {taken[BARE]:.1f} + "
        f"{taken['embedding']:.1f} for the embedding, {ratio:.2f} times; {sum(answered)} of {runs} injected"
    )


def time_triggers(runs: int, commit: str) -> None:
    """Times a start and calls that match no trigger: among many memories, in an empty store, and earlier."""
    command = {"tool_name": "Bash", "tool_input": {"command": "cd web && CI=1 yarn jest | tail"}}
    cases = {
        "a session's start": ("SessionStart", {"source": "startup"}),
        "before a command": ("PreToolUse", command),
        "after a command": ("PostToolUse", command | {"tool_response": {"stdout": "12 passed\n" * 300}}),
        "after a read": ("PostToolUse", {"tool_name": "Read", "tool_input": {"file_path": "src/cart.py"}}),
    }
    with ExitStack() as stack:
        earlier = old_release.check_out(commit, Path(stack.enter_context(tempfile.TemporaryDirectory())))
        pythons = {"full": Path(sys.executable), "empty": Path(sys.executable), commit: earlier}
        agents = {n: Agent(stack.enter_context(scratch_service(python=p)), p) for n, p in pythons.items()}
        full = agents["full"]
        _fill_with_lessons(full.service, has_triggers=True)
        _fill_with_lessons(agents[commit].service, has_triggers=False)
        for case, (event, fields) in cases.items():
            sides = {BARE: full.bare}
            for name, agent in agents.items():
                sides[name] = lambda _, a=agent, e=event, f=fields: _fire_as_the_client(a, e, f)
                sides[f"rest after {name}"] = lambda _, a=agent, e=event: _end_or_rest(a, e)
            taken = median_milliseconds(sides, range(runs))
            ratios = ", ".join(f"{name} {taken[name] / taken[BARE]:.2f}" for name in agents)
            print(f"{case}, {MEMORIES:,} memories: {taken['full']:.1f} ms; in bare starts, {ratios}")
        read = {"tool_name": "Read", "tool_input": {"file_path": "src/7/a.py"}}
        if not (
            full.fire(*full.payload("PostToolUse", **read)) and _fire_as_the_client(full, "SessionStart", {})
        ):
            raise SystemExit("nothing was injected, so these were not the times of a full store")
        _check_nothing_was_spooled(full.service)


def _fire_as_the_client(agent: Agent, event: str, fields: dict[str, object]) -> bytes:
    """Each start is a new session's. A hook that was not installed for the tool does not run."""
    if event == "SessionStart":
        agent.session_id = str(uuid.uuid4())
    elif not re.fullmatch(agent.matchers[event], str(fields["tool_name"])):
        return b""
    return agent.fire(*agent.payload(event, **fields))


def _end_or_rest(agent: Agent, event: str) -> None:
    if event == "SessionStart":
        agent.fire(*agent.payload("SessionEnd", reason="other"))
        agent.service.settle()
    _rest(None)


def _fill_with_lessons(service: Service, *, has_triggers: bool) -> None:
    """Writes rows that every release can read, after a first memory has made the project's scope."""
    service.post("/api/learnings", content="The shop is deployed on Fridays.", type="FACT", project=PROJECT)
    with psycopg.connect(service.database_url, autocommit=True) as database:
        database.execute(_COPY_THE_MEMORY, [MEMORIES])
        if has_triggers:
            database.execute(_SET_TRIGGERS)
        database.execute("ANALYZE")


def _rest(_: object) -> None:
    """The work that a hook leaves the service must not slow the next run of the bare interpreter."""
    time.sleep(0.06)


def _fill(service: Service, texts: list[str], dimensions: int) -> None:
    """MiniLM's vectors; for a wider model they are rotated, since its own would take an hour."""
    small = Loading(MODEL, Settings(home=service.home, model_cache=model_cache())).run()
    matrix = np.vstack([windows[0] for windows in small.embed_documents(texts)])
    if dimensions != small.dimensions:
        matrix = large_store.widened(matrix, dimensions)
    with closing(Database(service.database_url)) as database:
        with database.transaction() as tx:
            space = models.get_records(tx).active.space
        large_store.fill(service.database_url, space, texts, matrix)
        with database.transaction() as tx:
            tx.run("UPDATE scopes SET project = 'github.com/acme/shop' WHERE project = 'large'")


def _check_nothing_was_spooled(service: Service) -> None:
    """A hook that fails is quick; it must not pass for a fast one."""
    if (service.home / "logs" / "hook.log").exists() or (service.home / "starting").exists():
        raise SystemExit("a hook did not reach the service")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("parts", nargs="*", default=["capture", "prompt", "triggers"])
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--large", type=Path, metavar="FOLDER")
    parser.add_argument("--commit", default=old_release.FIRST_RELEASE)
    arguments = parser.parse_args()
    if "capture" in arguments.parts:
        time_capture(arguments.runs)
    if "triggers" in arguments.parts:
        time_triggers(arguments.runs, arguments.commit)
    if "prompt" in arguments.parts:
        from benchmarks.embedding import build_large

        time_prompt(arguments.runs, build_large(arguments.large) if arguments.large else MODEL)


if __name__ == "__main__":
    main()
