"""Keeps events small. Redaction comes before any cut, which could leave half of a secret unrecognised."""

from afterwit.extract.diagnostics import LONGEST_LINE, SUSPECT
from afterwit.extract.hosts.machine_text import without_injections
from afterwit.extract.quoting import shared_start
from afterwit.text.cleaning import clean
from afterwit.text.redaction import redact

WORDS = 12_000
COMMAND = 3_000
OUTPUT = 4_000
CHANGE = 1_200
PATH = 1_000
GAP = "[… trimmed …]"

_HEAD_LINES = 3
_TAIL_LINES = 15
_LINES_AFTER_AN_ERROR = 2


def safe(text: str) -> str:
    return redact(without_injections(clean(text)))


def cut(text: str, limit: int) -> str:
    """The start and the end of a text that is already safe."""
    if len(text) <= limit:
        return text
    head = limit * 2 // 3
    return f"{text[:head]}\n{GAP}\n{text[head - limit + len(GAP) + 2 :]}"


def output(text: str) -> str:
    """A command's output: its start, the first and the last lines that look like errors, and its ending."""
    text = safe(text).strip("\n")
    if len(text) <= OUTPUT:
        return text
    lines = [line[:LONGEST_LINE] for line in text.split("\n") if line.strip()]
    kept: set[int] = set()

    def keep(positions: range, room: int, only_errors: bool) -> None:
        for at in positions:
            if room <= 0:
                return
            if only_errors and not _is_telling(lines, at):
                continue
            for near in range(at, min(at + 1 + _LINES_AFTER_AN_ERROR * only_errors, len(lines))):
                room -= 0 if near in kept else len(lines[near]) + len(GAP) // 2
                kept.add(near)

    everything = range(len(lines))
    keep(everything[:_HEAD_LINES], OUTPUT // 20, only_errors=False)
    keep(everything[::-1][:_TAIL_LINES], OUTPUT // 4, only_errors=False)
    keep(everything, OUTPUT // 2, only_errors=True)
    keep(everything[::-1], OUTPUT // 8, only_errors=True)
    return "\n".join(lines[at] if at == 0 or at - 1 in kept else f"{GAP}\n{lines[at]}" for at in sorted(kept))


def _is_telling(lines: list[str], at: int) -> bool:
    line = lines[at].lower()
    if not SUSPECT.search(line):
        return False
    # Passing tests with `error` in their names, warnings and stack frames would crowd out the error itself.
    harmless = ("=== run", "--- pass", "✓", "✔", "ok ", "at ", 'file "', "warning", "npm warn")
    return not (line.lstrip().startswith(harmless) or " passed " in line or ": warning" in line)


def change(old: str, new: str) -> tuple[str, str]:
    """Both sides of an edit, without the lines that they start and end with in common."""
    before, after = safe(old).split("\n"), safe(new).split("\n")
    start = shared_start(before, after)
    end = shared_start(before[start:][::-1], after[start:][::-1])
    return (
        cut("\n".join(before[start : len(before) - end]), CHANGE),
        cut("\n".join(after[start : len(after) - end]), CHANGE),
    )
