"""Splits Markdown into its top-level blocks, each with its source and the headings above it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

_PARSER = MarkdownIt("commonmark").enable("table").disable("inline")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LABEL = re.compile(
    r"(?:\*\*|__)([^*\n]{1,160}?)[:：]?(?:\*\*|__)[:：]?|(?:<details[^>]*>\s*)?<summary>([^\n]{1,160})</summary>"
)
_LONGEST_HEADING = 500  # characters, which every block under it repeats
_KINDS = {"fence": "code", "code_block": "code", "html_block": "paragraph", "blockquote": "quote"}


@dataclass(frozen=True)
class Block:
    kind: str  # heading, paragraph, quote, code, table, bullet_list or ordered_list
    text: str
    headings: tuple[str, ...]  # outermost first; a heading's own comes last
    items: tuple[str, ...] = ()  # of a list, each with its marker


def parse_blocks(text: str) -> Iterator[Block]:
    """Yield the blocks of a text whose lines end in LF. Comments and rules are left out."""
    lines, tokens = text.split("\n"), _PARSER.parse(text)
    starts = [n for n, token in enumerate(tokens) if token.level == 0 and token.map]
    open_headings: dict[str, str] = {}
    done = 0

    def get_source(span: list[int] | None) -> str:
        return "\n".join(lines[slice(*span)]).strip("\n") if span else ""

    def find_skipped(end: int) -> Iterator[Block]:
        """Yield the unparsed lines before `end`, since link definitions make no token."""
        if (skipped := get_source([done, end])).strip():
            yield Block("paragraph", skipped, tuple(open_headings.values()))

    for start, end in zip(starts, [*starts[1:], len(tokens)], strict=False):
        token = tokens[start]
        first, last = token.map or (done, done)
        yield from find_skipped(first)
        done = last
        kind, written = token.type.removesuffix("_open"), get_source(token.map)
        if kind == "heading":
            open_headings = {tag: title for tag, title in open_headings.items() if tag < token.tag}
            open_headings[token.tag] = " ".join(tokens[start + 1].content.split())[:_LONGEST_HEADING]
        elif kind == "html_block":
            written = _COMMENT.sub("", written).strip()
        items = (get_source(t.map) for t in tokens[start:end] if t.level == 1 and t.type == "list_item_open")
        if kind != "hr" and written.strip():
            yield Block(_KINDS.get(kind, kind), written, tuple(open_headings.values()), tuple(items))
    yield from find_skipped(len(lines))


def parse_label(block: Block) -> str:
    """Return the words of a paragraph that serves as a heading, in bold or as a fold's summary, or ""."""
    label = _LABEL.fullmatch(block.text.strip()) if block.kind == "paragraph" else None
    return label[1] or label[2] if label else ""


def is_lead_in(block: Block) -> bool:
    """Return True for a paragraph that ends in a colon, and so introduces the next block."""
    return block.kind == "paragraph" and block.text.rstrip(" *_").endswith((":", "："))
