"""What hooks and `install` read: agents' JSON, transcripts and settings, .git files, config.toml."""

import io
import json
import tempfile
import tomllib
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from afterwit.agents.adapter import load_adapter
from afterwit.agents.host import load_host
from afterwit.agents.json_comments import blank_comments, blank_trailing_commas
from afterwit.agents.json_text import rewrite_json
from afterwit.agents.transcript_reader import FORMATS, Exclusions, stream_batches
from afterwit.client import quick_json
from afterwit.client.config import Config, is_inside
from afterwit.client.project import find_workspace
from afterwit.client.trimming import trim_json
from afterwit.errors import BadConfiguration, InvalidInput
from afterwit.hook.call import Call
from benchmarks.fuzz.target import Target

FIXTURES = Path(__file__).parents[3] / "tests" / "fixtures"
ADAPTERS = ["afterwit.agents"]
SCRATCH = tempfile.TemporaryDirectory(prefix="afterwit-fuzz-")
FOLDER = Path(SCRATCH.name)

JSON = ('{"a": [1, -2.5e3, true, null, {"b": "\\u00e9\\ud83d\\n"}], "c": NaN}',)
COMMENTED = ('// a\n{\n  "b": [1, /* c */ "//",], // d\n  "e": {"f": {}},\n}\n',)
TOML = (
    'url = \'https://a.example/\' # b\nport = 7_600\n"token" = "a\\u00e9\\\\"\n',
    'llm_url = "no"\nignored_folders = [\n  "/a", # b\n  \'~/c\',\n]\n',
)
GIT = (
    'ref: refs/heads/main\n\0[core]\n\tbare = true\n\tworktree = ../a\n[remote "origin"]\n'
    '\turl = gh:a/b.git\n[url "ssh://git@[::1]:22/"]\n\tinsteadOf = "gh:" # c\n\0\0',
    '\0[remote "b"] url = https://u:p/w@dev.azure.com/v3/_git/a?b\n[remote "a"]\nurl = file://~/a'
    "\0.\0gitdir: ..",
)
CURSOR = (
    '{"conversation_id": "a", "workspace_roots": ["/a"], "hook_event_name": "postToolUse",'
    ' "tool_name": "Shell", "tool_input": {"command": "make"}, "tool_output": "{\\"exitCode\\": 1}"}',
    '{"session_id": "a", "hook_event_name": "afterFileEdit", "file_path": "a",'
    ' "edits": [{"new_string": "b"}]}',
)


def _lines(name: str) -> list[str]:
    return [line for line in (FIXTURES / name).read_text().splitlines() if len(line) < 3000]


def _agrees_with_json(text: str) -> None:
    try:
        expected = json.loads(text, strict=False)
    except (ValueError, RecursionError):
        expected = None
    found = quick_json.read_object(text)
    assert repr(found) == repr(expected if isinstance(expected, dict) else None)
    assert json.loads(quick_json.write(bounded := trim_json(found))) == json.loads(json.dumps(bounded))


def _edits_json(text: str) -> None:
    def read(text: str) -> object:
        return json.loads(blank_trailing_commas(blank_comments(text)))

    try:
        old = read(text)
    except (ValueError, RecursionError):
        return
    if isinstance(old, dict):
        new = {**dict(list(old.items())[1:]), "ours": [1]}
        assert json.dumps(read(rewrite_json(text, new)), sort_keys=True) == json.dumps(new, sort_keys=True)


def _agrees_with_tomllib(raw: bytes) -> None:
    (FOLDER / "config.toml").write_bytes(raw)
    expected = None
    with suppress(ValueError, RecursionError):
        values = tomllib.loads(raw.decode() if len(raw) < 5_000 else "=")  # it is quadratic in a dotted key
        # No setting is a table or a text of several lines, inside which our reader would see keys.
        if not any(isinstance(value, dict) or "\n" in str(value) for value in values.values()):
            expected = values.get("url", "")
    try:
        config = Config(str(FOLDER))
        is_inside("/a", config.ignored_folders())
    except BadConfiguration as refusal:
        assert not (isinstance(expected, str) and "check url" in refusal.message)
        return
    assert not isinstance(expected, str) or config.url == expected.strip().rstrip("/")


def _finds_a_project(raw: bytes) -> None:
    """The files' contents are set apart by NUL."""
    (FOLDER / "main" / ".git").mkdir(parents=True, exist_ok=True)
    (FOLDER / "main" / "linked").mkdir(exist_ok=True)
    names = (".git/HEAD", ".git/config", ".git/commondir", "linked/.git")
    for name, content in zip(names, [*raw.split(b"\0", 3), b"", b"", b""], strict=False):
        (FOLDER / "main" / name).write_bytes(content)
    workspace = find_workspace(FOLDER / "main" / "linked")
    assert (
        0 < len(workspace["project"].encode()) <= 1024 and b"\0" not in "".join(workspace.values()).encode()
    )


def _reads_a_payload(host: str, text: str) -> None:
    if payload := quick_json.read_object(text):
        for event in ("pre_tool_use", "session_start"):
            call = Call(event, load_host(host), "", json.dumps(payload).encode(), payload)
            json.loads(call.raw), call.build_envelope(), call.build_send_request()
        load_host(host).may_print(payload, payload)
        _check(load_adapter(host).read_hook(payload, "key", datetime.now(UTC)).events)


def _reads_a_transcript(host: str, raw: bytes) -> None:
    for batch in stream_batches(
        io.BytesIO(raw), FORMATS[host](), Exclusions(Config("/no/home")), growing=False
    ):
        _check(load_adapter(host).read_lines(batch.lines).events)


def _check(events: tuple[object, ...]) -> None:
    texts = (value for event in events for value in vars(event).values() if isinstance(value, str))
    assert b"\0" not in "".join(texts).encode()


PAYLOADS = {
    "claude": [path.read_text() for path in sorted((FIXTURES / "claude" / "payloads").iterdir())],
    "codex": _lines("codex/hooks.jsonl"),
    "gemini": _lines("gemini/hooks.jsonl"),
    "cursor": CURSOR,
}
TRANSCRIPTS = {
    "claude": _lines("claude/recordings/print_session.jsonl"),
    "codex": _lines("codex/session.jsonl"),
    "gemini": _lines("gemini/session.jsonl"),
}
TARGETS = {
    "quick_json": Target(_agrees_with_json, JSON),
    "settings": Target(_edits_json, COMMENTED),
    "config": Target(_agrees_with_tomllib, TOML, binary=True),
    "git": Target(_finds_a_project, GIT, binary=True),
    **{
        f"{host}_payload": Target(partial(_reads_a_payload, host), examples, ADAPTERS, (InvalidInput,))
        for host, examples in PAYLOADS.items()
    },
    **{
        f"{host}_transcript": Target(partial(_reads_a_transcript, host), examples, ADAPTERS, binary=True)
        for host, examples in TRANSCRIPTS.items()
    },
}
