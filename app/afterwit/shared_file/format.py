"""Reads and writes the text of the shared file.

Each lesson is written on one line, so that git's union merge can keep both sides without mixing them up.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from afterwit.domain.memory import MemoryType
from afterwit.domain.triggers import TRIGGER_LIST_KEYS, Triggers
from afterwit.errors import InvalidInput
from afterwit.extract.triggers.formatting import LONGEST_TRIGGER, MOST_OF_A_KIND
from afterwit.markdown import front_matter
from afterwit.text.cleaning import clean

HEADER = """\
# Lessons

> What has been learned while working on this repository. Add a lesson as one line; the label and the
> **When:** part are optional. afterwit tells a coding agent each lesson when it matters.

"""
MOST_LESSONS = 500
LONGEST_LESSON = 2000  # characters, with its headings
MOST_PROBLEMS = 20  # that are named

_LABELS = {
    MemoryType.ERROR_FIX: "Fix",
    MemoryType.WORKING_SOLUTION: "How to",
    MemoryType.CODEBASE_PATTERN: "Pattern",
    MemoryType.FAILED_APPROACH: "Dead end",
    MemoryType.ARCHITECTURAL_DECISION: "Decision",
    MemoryType.USER_PREFERENCE: "Rule",
    MemoryType.FACT: "Fact",
}
SHAREABLE_TYPES = frozenset(_LABELS)
_TYPES = {label.casefold(): kind for kind, label in _LABELS.items()}
_WHEN = " **When:** "

_LABEL = re.compile(r"\*\*([\w ]{1,20})(?::\*\*|\*\*:) *")
_WHEN_MARK = re.compile(r"\*\*When(?::\*\*|\*\*:)", re.IGNORECASE)
_TRIGGER = re.compile(
    r"(?:(task|file|command|error)s?:? *(`+)(?!`)(.+?)(?<!`)\2(?!`)|(always|guard))[ ;,.]*", re.IGNORECASE
)
_BULLET = re.compile(r"(?:[-*+•]|\d{1,4}[.)])(?: +|$)")
_HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")
_UNDERLINE = re.compile(r"(?:(=){3,}|-{3,})\s*")
_LINE_END = re.compile(r"\r\n?|\n")
_NO_LESSON = re.compile(r">|(?:[-*_] *){3,}$")  # a quotation or a rule
_CONFLICT_MARK = re.compile(r"(?:<{7}|={7}|>{7}|\|{7})(?: |$)")
_COMMENT = re.compile(r"^[ \t]*<!--.*?(?:-->|\Z)", re.DOTALL | re.MULTILINE)


@dataclass(frozen=True)
class Lesson:
    text: str
    type: MemoryType = MemoryType.FACT
    triggers: Triggers = field(default_factory=Triggers)


@dataclass
class Block:
    """The lines of the file that make one lesson."""

    start: int  # the index of its first line
    lines: list[str]
    headings: tuple[str, ...]  # those above it, without the file's title

    def parse(self) -> Lesson:
        """Return the block's lesson, or raise InvalidInput with what is wrong with it."""
        if _CONFLICT_MARK.match(self.lines[0]):
            raise InvalidInput("it is the mark of a merge conflict")
        if sum(map(_is_fence, self.lines)) % 2:
            raise InvalidInput("its code block is never closed, so it takes in the rest of the file")
        text = flatten(" ".join(self.lines))
        if "\ufffd" in text:
            raise InvalidInput("a character is not UTF-8; save the file as that")
        text = text[bullet.end() :] if (bullet := _BULLET.match(text)) else text
        kind = MemoryType.FACT
        if (label := _LABEL.match(text)) and label[1].casefold() in _TYPES:
            kind, text = _TYPES[label[1].casefold()], text[label.end() :]
        text, *when = (part.strip() for part in _WHEN_MARK.split(text, maxsplit=1))
        if not text:
            raise InvalidInput("it has no text")
        # A heading such as "Never" or "Staging only" limits the lines under it.
        parts = (*self.headings, text)
        if sum(len(part) + 2 for part in parts) - 2 > LONGEST_LESSON:
            raise InvalidInput(f"it is longer than {LONGEST_LESSON} characters")
        return Lesson(": ".join(parts), kind, _parse_triggers("".join(when)))


def flatten(text: str) -> str:
    """Return the text on one line."""
    return " ".join(text.split())


def parse(text: str) -> tuple[list[Lesson], list[str]]:
    """Return the file's lessons, and a sentence about each block that cannot be read."""
    lessons: list[Lesson] = []
    problems, rest = [], []
    for block in _split_blocks(_read_lines(text)):
        if len(lessons) == MOST_LESSONS:
            rest = [f"from line {block.start + 1} on: the limit is {MOST_LESSONS} lessons"]
            break
        try:
            lessons.append(block.parse())
        except InvalidInput as error:
            problems.append(f"line {block.start + 1}: {error.message}")
    if len(problems) > MOST_PROBLEMS:
        problems[MOST_PROBLEMS:] = [f"{len(problems) - MOST_PROBLEMS:,} more lines"]
    return lessons, rest + problems


def render(lesson: Lesson) -> str:
    """Return a lesson's line."""
    triggers = lesson.triggers
    parts = [
        f"{kind.removesuffix('s')} {_render_code(text)}"
        for kind in TRIGGER_LIST_KEYS
        for text in getattr(triggers, kind)
    ]
    parts += [flag for flag in ("always", "guard") if getattr(triggers, flag)]
    line = f"- **{_LABELS[lesson.type]}:** {_WHEN_MARK.sub('When:', flatten(lesson.text))}"
    return line + _WHEN + "; ".join(parts) if parts else line


def update(text: str, *, add: Iterable[str], remove: Iterable[str]) -> str:
    """Return the file with lines added in sorted order and others removed. All else stays as it was typed."""
    text = text if text.strip() else HEADER
    line_end = "\r\n" if "\r\n" in text else "\n"
    unwanted = set(map(flatten, remove))
    lines = [line for line in _LINE_END.split(text.rstrip("\r\n")) if flatten(line) not in unwanted]
    _insert_sorted(lines, sorted(add, key=str.casefold))
    return line_end.join(lines) + line_end


def _insert_sorted(lines: list[str], new: list[str]) -> None:
    """Insert sorted lines among the lessons that stand above any section, whose heading would limit them."""
    read = _read_lines("\n".join(lines))
    if blocks := [block for block in _split_blocks(read) if not block.headings]:
        end = blocks[-1].start + len(blocks[-1].lines)
        starts = [(block.lines[0].strip().casefold(), block.start) for block in blocks]
        indent = " " * min(_measure_indent(block.lines[0]) for block in blocks)
        for line in reversed(new):  # from the last, so that the positions stay true
            key = line.casefold()
            lines.insert(next((start for first, start in starts if first > key), end), indent + line)
    elif new and (section := next(_find_sections(read), None)) is not None:
        lines[section:section] = [*new, ""]
    elif new:
        lines += ["", *new]


def _read_lines(text: str) -> list[str]:
    """Return one line for each of the file's: clean, with `#` headings, and blank if it is a comment."""
    head, body = front_matter.split(clean(text).replace("\xa0", " "))
    uncommented = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), body)
    lines = ("\n" * head.count("\n") + uncommented).split("\n")
    in_fence = in_conflict = False
    for index, (line, below) in enumerate(pairwise(lines)):
        in_fence = in_fence != _is_fence(line)
        in_conflict = line.startswith("<<<<<<<") or (in_conflict and not line.startswith(">>>>>>>"))
        is_title = line[:1].isalnum() and not (_BULLET.match(line) or line.rstrip().endswith("."))
        if is_title and not (in_fence or in_conflict) and (underline := _UNDERLINE.fullmatch(below)):
            lines[index : index + 2] = f"{'#' if underline[1] else '##'} {line}", ""
    return lines


def _find_sections(lines: list[str]) -> Iterator[int]:
    """Yield the index of each heading but the file's title."""
    headings = [(index, found[1]) for index, line in enumerate(lines) if (found := _HEADING.match(line))]
    return (index for number, (index, marks) in enumerate(headings) if number or marks != "#")


def _split_blocks(lines: list[str]) -> list[Block]:
    """Split lines into blocks, with or without a bullet. A line that is indented further continues one."""
    sections = set(_find_sections(lines))
    blocks: list[Block] = []
    headings: dict[int, str] = {}  # by level
    current: Block | None = None
    in_fence, indent = False, 0
    for index, line in enumerate(lines):
        is_fence = _is_fence(line)
        if current and (in_fence or is_fence or (line.strip() and _measure_indent(line) > indent)):
            current.lines += lines[current.start + len(current.lines) : index + 1]
        elif heading := _HEADING.match(line):
            level, current = len(heading[1]), None
            if index in sections:
                headings = {above: title for above, title in headings.items() if above < level}
                headings[level] = _WHEN_MARK.sub("When:", flatten(heading[2])).strip(" #:")
        elif _NO_LESSON.match(line) and not _CONFLICT_MARK.match(line):
            current = None
        elif line.strip():
            blocks.append(current := Block(index, [line], tuple(headings.values())))
            indent = _measure_indent(line)
        in_fence = in_fence != is_fence
    return blocks


def _is_fence(line: str) -> bool:
    return line.lstrip().startswith("```") and line.count("```") == 1


def _measure_indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _parse_triggers(text: str) -> Triggers:
    """Read what follows **When:**, or raise InvalidInput."""
    found: dict[str, list[str]] = {}
    position = 0
    while position < len(text):
        if not (match := _TRIGGER.match(text, position)):
            raise InvalidInput(
                "after **When:** come task, file, command or error with a value in backticks, always or guard"
            )
        key = match[4] or f"{match[1]}s"
        found.setdefault(key.lower(), []).append((match[3] or "").strip())
        position = match.end()
    if any(len(each) > MOST_OF_A_KIND or max(map(len, each)) > LONGEST_TRIGGER for each in found.values()):
        raise InvalidInput(f"the limit is {MOST_OF_A_KIND} triggers a kind, of {LONGEST_TRIGGER} characters")
    if "guard" in found and "commands" not in found:
        raise InvalidInput("a guard needs a command")
    return Triggers.from_json(found)


def _render_code(text: str) -> str:
    """Return the text as a Markdown code span, whatever backticks it contains."""
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    return f"`{text}`" if fence == "`" else f"{fence} {text} {fence}"
