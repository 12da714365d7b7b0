"""The readers of `afterwit.extract`: commands, their output, prose, and a whole session made of them."""

from afterwit.extract import conversation
from afterwit.extract.output.diagnostics import diagnose
from afterwit.extract.output.signatures import make_signature
from afterwit.extract.output.summaries import reports_success
from afterwit.extract.prose import requests
from afterwit.extract.prose.sentences import parse_sentences
from afterwit.extract.shell import parser
from afterwit.extract.shell.syntax import LONGEST_COMMAND
from afterwit.text.cleaning import clean
from benchmarks.fuzz.target import Target
from tests.extract.session import Session

LONGEST_EVENT = 12_000
COMMANDS = (
    "cd api && FOO=1 timeout 5 uv run pytest -x 'tests/a b.py' 2>&1 | tail -5; echo \"$?\"",
    "cat > a.py <<'EOF'\nprint(1)\nEOF\n(git -C x commit -m \"Fix it\" || true) &",
)
OUTPUTS = (
    'Traceback (most recent call last):\n  File "/tmp/a1/b.py", line 3\n    x()\nKeyError: 0x7fab12 in 3s',
    "src/a.ts(3,4): error TS2304: no\nerror[E0308]: types\n --> a.rs:1:2\n3 failed\nmake: *** [a] Error 1",
    "E   assert 1 == 2\nFAILED t.py::test_a - no\n● adds\n Expected 1\nthread 'a' panicked at b:\npanic: x",
)
REPLIES = (
    "I see the issue: `a()` returns early, so I'll move it.\n\n## Root cause\n- **Why:** it fails because b.",
    "That didn't work. We decided to use Redis instead of files, e.g. [this](a).\n|a|b|\n|-|-|\n|one|two|",
)
PROMPTS = (
    "No, never use npm in this repo. From now on use pnpm instead.\n> quoted\n```\nlog\n```\nStill broken?",
    'My name is Ana and I live in Lyon. I prefer short answers, "always". My order 12 is now 13; I don\'t.',
)


def _diagnoses(output: str) -> None:
    reports_success(output)
    if found := diagnose(output):
        make_signature(found, "make")


def _parses(text: str) -> None:
    command = parser.parse(text)
    _ = command.folder, command.shown, command.checked
    _ = [(part.targets, part.flags, part.verifies) for part in command.invocations]


def _reads_prose(text: str) -> None:
    _ = [sentence.is_statement for sentence in parse_sentences(clean(text))]


def _reads_prompt(text: str) -> None:
    requests.shorten(clean(text), 200)
    requests.complains(clean(text))


def _learns(text: str) -> None:
    prompt, command, output, reply = [*text.split("\0"), "make", text, text][:4]
    session = Session().user(prompt).fail(command, output).say(reply).edit().run(command).say(reply)
    _ = session.user(prompt).say(reply).handoff


SESSIONS = ["\0".join(parts) for parts in zip(PROMPTS, COMMANDS, OUTPUTS, REPLIES, strict=False)]
_PROSE = ["afterwit.extract.prose"]
TARGETS = {
    "shell": Target(_parses, COMMANDS, ["afterwit.extract.shell.programs"], longest=LONGEST_COMMAND),
    "diagnostics": Target(
        _diagnoses, OUTPUTS, ["afterwit.extract.output.diagnostics", "afterwit.extract.output.signatures"]
    ),
    "sentences": Target(_reads_prose, REPLIES, _PROSE, longest=LONGEST_EVENT),
    "prompts": Target(_reads_prompt, PROMPTS, _PROSE, longest=LONGEST_EVENT),
    "messages": Target(conversation.find_statements, PROMPTS, ["afterwit.extract.conversation"]),
    "session": Target(_learns, SESSIONS, ["afterwit.extract"], longest=LONGEST_EVENT),
}
