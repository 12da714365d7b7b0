"""Reads the memory files that people keep for agents into items that each stand alone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from itertools import groupby, zip_longest

from afterwit.domain.memory import Draft, MemoryType
from afterwit.extract.memory_files import records, statements
from afterwit.extract.memory_files.generated import drop_generated
from afterwit.extract.memory_files.globs import list_globs
from afterwit.extract.memory_files.kinds import choose_type
from afterwit.markdown import front_matter
from afterwit.markdown.blocks import Block, parse_blocks, parse_label
from afterwit.text.budget import estimate_tokens
from afterwit.text.cleaning import clean, one_line

_FEWEST_WORDS_OF_A_DESCRIPTION = 8
_LONGEST_CONTEXT = 500
_LONGEST_HEADING = 160
_ENTRY_NUMBER = re.compile(
    r"^\[(?:[A-Z]+-\d[\w-]*|\d[\d:T -]*)\]\s*|^\d{4}-\d\d-\d\d\W+|^(?:\d+[.)]\s|[一二三四五六七八九十]+、)\s*"
)
_OBSOLETE = re.compile(r"\W*(?:superseded|deprecated|obsolete|withdrawn|wont_?fix)", re.IGNORECASE)
_IN_FORCE = re.compile(
    r"\W*(?:accepted|active|approved|done|fixed|pending|promoted|resolved|\Z)", re.IGNORECASE
)
_INDEX_LINE = re.compile(
    r"^ {0,3}[-*+] +\**\[[^\n]{1,300}?\]\((?!\w+://)[^()\n]{1,300}\.md\).*\n?", re.MULTILINE
)
_BULLET = re.compile(r"\s*(?:[-*+]|\d+[.)]) ")
_DAY = re.compile(r"\b(20\d\d)-(\d\d)-(\d\d)")


@dataclass(frozen=True)
class Item:
    """One statement of a memory file."""

    statement: str
    type: MemoryType
    context: str
    subject: str = ""  # its headings, status and globs, any of which may limit the statement
    tags: tuple[str, ...] = ()
    said_at: datetime | None = None
    globs: tuple[str, ...] = ()  # the files to which it is limited

    @property
    def content(self) -> str:
        return statements.add_subject(self.subject, self.statement)


def parse_items(text: str, file_name: str, *, is_auto_memory: bool = False, folder: str = "") -> list[Item]:
    """Return a file's items. In Claude Code's auto-memory, a short file is one item and the index is none.

    `folder` is given for instructions that an agent loads only in that folder of a repository.
    """
    text = drop_generated(clean(text).replace("\xa0", " "))  # pasted from a web page, it breaks a list
    # Two spaces at a line's end are a line break, and one is an accident.
    text = "\n".join(line if line.endswith("  ") else line.rstrip() for line in text.split("\n"))
    if is_auto_memory and file_name == "MEMORY.md":
        text = _drop_index(text)
    fields, body = front_matter.parse_fields(text), front_matter.split(text)[1]
    named = {name: front_matter.to_text(value) for name, value in fields.items()}
    more = fields.get("metadata")
    kind = named.get("type") or (front_matter.to_text(more.get("type")) if isinstance(more, dict) else "")
    title = named.get("title") or named.get("name", "").replace("-", " ").replace("_", " ")
    description, tags = named.get("description", ""), tuple(front_matter.to_list(fields.get("tags")))
    globs = list_globs(fields) or ((f"{folder}/",) if folder else ())
    # Claude Code keeps one memory a file, and sums it up in the description.
    is_one_memory = bool(title and description)
    found: list[Item] = []

    def add(texts: Iterable[str], headings: list[str], subject: str, labels: str = "", day: str = "") -> None:
        for each in texts:
            its_type = choose_type(each, [file_name, *headings], kind, labels)
            found.append(Item(each, its_type, subject or file_name, subject, tags, _parse_date(day), globs))

    if is_auto_memory and is_one_memory:
        whole = "\n".join(filter(None, map(statements.render_block, parse_blocks(body))))
        if not whole or whole.startswith(("Why:", "How to apply:")):  # the fact is in the description alone
            whole = f"{description}\n{whole}".strip()
        if estimate_tokens(whole) <= statements.ITEM_TOKENS:
            its_type = choose_type(whole, [file_name], kind, "")
            context = one_line(f"{title}: {description}", _LONGEST_CONTEXT)
            return [Item(whole, its_type, context, _render_subject([], "", globs), tags, globs=globs)]
    if is_one_memory and len(description.split()) >= _FEWEST_WORDS_OF_A_DESCRIPTION:
        add([description], [], _render_subject([title], named.get("status", ""), globs))
    for trail, section in _split_sections(body):
        record = records.parse_record(
            section, is_one_memory and kind == "feedback" and not trail, bool(trail)
        )
        status = (record and record.get_value("status")) or named.get("status", "")
        if _OBSOLETE.match(status):
            continue
        for label, blocks in [((), section)] if record else _split_at_labels(section):
            headings = [
                statements.strip_markup(_ENTRY_NUMBER.sub("", each)) or each for each in trail + label
            ]
            names = headings if title in headings else [title, *headings]
            subject = _render_subject([name for name in names if name != file_name], status, globs)
            room = max(statements.ITEM_TOKENS - estimate_tokens(subject), statements.ITEM_TOKENS // 2)
            if record:
                day = f"{trail[-1:]} {record.date}"
                add(records.render_record(record, room), headings, subject, record.labels, day)
            else:
                add(statements.split_section(blocks, room), headings, subject, day=str(trail[-1:]))
    return list({item.content: item for item in found}.values())


def get_statement(draft: Draft) -> str:
    """Return a memory's text without the subject that it was given if it came from a file."""
    names = draft.context.split(" > ") if draft.context and "file" in draft.metadata else []
    for start in range(len(names)):  # release 0.1.0 gave it only the innermost headings
        if subject := re.match(rf"{re.escape(' > '.join(names[start:]))}(?::|(?<=\W))\s", draft.content):
            return draft.content[subject.end() :]
    return draft.content


def is_item_of(draft: Draft, text: str) -> bool:
    """Return True if a memory came from a file, and this text has the same item."""
    return "file" in draft.metadata and get_statement(draft) in _list_statements(text)


@lru_cache(maxsize=8)
def _list_statements(text: str) -> frozenset[str]:
    return frozenset(item.statement for item in parse_items(text, ""))


def _render_subject(headings: Sequence[str], status: str, globs: Sequence[str]) -> str:
    """Return what an item starts with, as in "Deploys > Staging only (only for ops/*.tf)"."""
    parts = (
        " > ".join(one_line(heading, _LONGEST_HEADING) for heading in headings if heading),
        "" if _IN_FORCE.match(status) else f"(status: {one_line(status, _LONGEST_HEADING)})",
        f"(only for {one_line(', '.join(globs), _LONGEST_CONTEXT)})" if globs else "",
    )
    return " ".join(filter(None, parts))


def _drop_index(text: str) -> str:
    """Drop the lines that point to other files. If they are most of the text, drop its preamble too."""
    rest, pointers = _INDEX_LINE.subn("", text)
    lines = [line for line in rest.splitlines() if line.strip()]
    if pointers < sum(not line.startswith(("#", ">")) for line in lines) or not pointers:
        return rest
    return "\n".join(line for line in lines if line.startswith(("#", " ")) or _BULLET.match(line))


def _split_sections(body: str) -> Iterator[tuple[tuple[str, ...], list[Block]]]:
    """Yield each section's headings, outermost first, and its blocks."""
    for trail, section in groupby(
        records.fold_field_headings(list(parse_blocks(body))), lambda b: b.headings
    ):
        if found := [block for block in section if block.kind != "heading"]:
            yield trail, found


def _split_at_labels(section: Sequence[Block]) -> Iterator[tuple[tuple[str, ...], list[Block]]]:
    """Yield a section's blocks under each bold line that serves as a subheading, with its words."""
    label: tuple[str, ...] = ()
    blocks: list[Block] = []
    for block, following in zip_longest(section, section[1:]):
        # A bold line with nothing under it is a statement.
        words = parse_label(block) if following and not parse_label(following) else ""
        if words or block.text == "</details>":
            yield label, blocks
            label, blocks = (words,) if words else (), []
        else:
            blocks.append(block)
    yield label, blocks


def _parse_date(text: str) -> datetime | None:
    """Return the first date such as 2026-03-01 in a text, or None."""
    try:
        year, month, day = map(int, _DAY.findall(text)[0])
        return datetime(year, month, day, tzinfo=UTC)
    except (IndexError, ValueError):
        return None
