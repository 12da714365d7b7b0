"""Splits a section of prose and lists into statements: each paragraph or bullet, with what introduces it."""

import re
from collections.abc import Iterator, Sequence
from textwrap import dedent

from afterwit.markdown.blocks import Block, is_lead_in
from afterwit.markdown.chunks import join_parts
from afterwit.text.budget import estimate_tokens
from afterwit.text.cleaning import one_line

ITEM_TOKENS = 380  # an item is injected whole or not at all, and a prompt's budget is 500

_LONGEST_REMARK = 120  # characters
_LONGEST_LEAD_IN = 200
_CODE = re.compile(r"(```.*?(?:```|\Z)|`[^`\n]*`)", re.DOTALL)
_LINK_OR_CODE = re.compile(r"`[^`\n]*`|!?\[([^\[\]\n]{0,300})\]\(([^()\s]{0,500})\)")
_SOFT_BREAK = re.compile(r"(?<=[^\s|])\n(?![ \t]*(?:[-*+|>] |\d+[.)] |\*\*|\n|\Z))[ \t]*")
_MARKER = re.compile(r"\s*(?:[-*+]|\d+[.)])\s+(?:\[ \] )?")
_POINTS_BACK = re.compile(r"(?:It|This|That|These|Those|They|Without|Otherwise|Instead|Both|Here)\b")
_NO_STATEMENT = re.compile(
    r"(?:related|see also|last updated|updated)\s*[:：]|@\S+$|\[[^\]]+\]: |</?\w+[^>]*>$|\W*$"
    r"|this file provides guidance to|(?:none|n/a|tbd|todo)\W*$"
    r"|.* → \S+ \(\S+\.md\)$",  # a line of a table of contents
    re.IGNORECASE,
)


def strip_markup(markdown: str) -> str:
    """Return Markdown unwrapped, and without bold and link syntax. Code stays as it is."""
    if "```" not in markdown:
        markdown = re.sub(r"(?m)^[ \t]*> ?", "", markdown)
    parts = re.split(r"(```.*?(?:```|\Z))", markdown, flags=re.DOTALL)
    parts[::2] = [_LINK_OR_CODE.sub(_render_link, _SOFT_BREAK.sub(" ", part)) for part in parts[::2]]
    parts = _CODE.split("".join(parts))
    parts[::2] = [re.sub(r"(?<![/*])\*\*(?![/*])", "", part) for part in parts[::2]]
    return "".join(parts).strip()


def render_block(block: Block) -> str:
    """Return a block as plain text. A table becomes one line for each row."""
    if block.kind == "table":
        return "\n".join(_render_rows(block))
    return block.text if block.kind == "code" else strip_markup(block.text)


def says_something(text: str) -> bool:
    """Return False for filler such as "See also:", "N/A" or a line of a table of contents."""
    return not _NO_STATEMENT.match(text)


def add_subject(subject: str, text: str) -> str:
    """Return the text after a subject, such as its headings or its lead-in."""
    if not subject:
        return text
    joint = "\n" if "\n" in text or text.startswith(("```", "- ")) else " "
    return f"{subject}{'' if subject[-1] in ':：.。?!' else ':'}{joint}{text}"


def pack(parts: Sequence[str], room: int, lead: str = "") -> Iterator[str]:
    """Yield the parts joined into as few texts of `room` tokens as they fit in, each starting with `lead`."""
    for text in join_parts((f"{part}\n" for part in parts), max(room - estimate_tokens(lead), room // 2)):
        text = _close_fences(text)
        yield text if text.startswith(lead) else add_subject(lead, text)


def split_section(section: Sequence[Block], room: int) -> Iterator[str]:
    """Yield a section's statements, of about `room` tokens at most, each with what introduces it."""
    for first, *rest in _group_blocks(section):
        opening, others = render_block(first), [render_block(block) for block in rest]
        if first.kind == "bullet_list":
            for text in (*map(_render_bullet, first.items), *others):
                yield from _cut_statement(text, "", room)
        elif not rest and first.kind in ("paragraph", "quote"):
            yield from _cut_statement(opening, "", room)
        elif not rest or estimate_tokens("\n".join((opening, *others))) <= room:
            yield from pack([opening, *others], room)
        else:
            lead = opening if first.kind in ("paragraph", "quote") else ""
            if len(lead) > _LONGEST_LEAD_IN or not lead:
                yield from _cut_statement(opening, "", room)
                lead = one_line(re.split(r"(?<=[.!?])\s", lead)[-1], _LONGEST_LEAD_IN)
            for block in rest:
                for text in map(_render_bullet, block.items) if block.kind == "bullet_list" else ():
                    yield from _cut_statement(text, lead, room)
                if block.kind != "bullet_list":
                    yield from pack([render_block(block)], room, lead)


def _group_blocks(section: Sequence[Block]) -> list[list[Block]]:
    """Group code, tables, steps and announced lists with the paragraph before them."""
    groups: list[list[Block]] = []
    for block in section:
        last = groups[-1][-1] if groups else None
        is_an_exhibit = block.kind in ("code", "table", "ordered_list")
        is_a_remark = len(block.text) < _LONGEST_REMARK and _POINTS_BACK.match(block.text)
        if last and (
            is_lead_in(last) or is_a_remark or (is_an_exhibit and last.kind in ("paragraph", "quote", "code"))
        ):
            groups[-1].append(block)
        else:
            groups.append([block])
    return groups


def _cut_statement(text: str, lead: str, room: int) -> Iterator[str]:
    """Yield a text after its lead-in. If it is too long, yield parts that each start with its opening."""
    if says_something(text):
        opening = one_line(re.split(r"(?<=[.:])\s|\n", text, maxsplit=1)[0], _LONGEST_LEAD_IN)
        room = max(room - estimate_tokens(lead), room // 2)
        for part in [text] if estimate_tokens(text) <= room else pack([text], room, opening):
            yield add_subject(lead, part)


def _render_bullet(item: str) -> str:
    """Return a list item as plain text, without its marker."""
    first, _, rest = item.partition("\n")
    return strip_markup(f"{_MARKER.sub('', first, count=1)}\n{dedent(rest)}")


def _render_rows(table: Block) -> Iterator[str]:
    """Yield each row with the names of its columns, so that a long table can be cut anywhere."""
    header, _, *rows = (
        [strip_markup(cell) for cell in re.split(r"(?<!\\)\|", line.strip().strip("|"))]
        for line in table.text.split("\n")
    )
    header = [one_line(name, _LONGEST_LEAD_IN) for name in header]
    for row in rows:
        cells = (f"{name}: {cell}" if name else cell for name, cell in zip(header, row, strict=False) if cell)
        yield f"- {'; '.join(cells)}"


def _render_link(link: re.Match[str]) -> str:
    """Return a link's text, with its target unless the text names it. Code stays as it is."""
    if link[0].startswith("`"):
        return link[0]
    text, target = link[1], link[2].partition("#")[0].removeprefix("./")
    is_named = not target or target.rpartition("/")[2] in text
    return text if is_named else f"{text} ({target})"


def _close_fences(text: str) -> str:
    """Add the fence that a code block lost when it was cut in two."""
    fences = re.findall(r"(?m)^\s*```(\w*)", text)
    if len(fences) % 2 == 0:
        return text
    return f"{text}\n```" if fences[-1] or text.startswith("```") else f"```\n{text}"
