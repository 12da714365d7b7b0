"""Finds the blocks that other tools write into a memory file, which are not the user's words."""

import re

_FENCE = re.compile(r"\s*(?:```|~~~)")
_TAG = re.compile(r"<(/?)([A-Za-z][\w:-]*)(?:\s[^<>]*)?>")
_COMMENT = re.compile(r"<!--(.*)-->")
_STARTS = frozenset(("begin", "start"))
_ENDS = frozenset(("end", "stop"))
_NOTICE = re.compile(
    r"\bauto-? ?generated\b|\bgenerated (?:by|from)\b|\b(?:do not|don't) (?:edit|modify)\b", re.IGNORECASE
)
# People group their own rules in tags too, as in <rules> or <code-style>. A tool's tag names its output.
_OUTPUT_TAG = re.compile(r"[-_:](?:context|memor(?:y|ies)|guidelines)$|\b(?:mem|auto|generated)\b", re.I)
# These mark a region for a formatter or a linter, and a person still writes it.
_DIRECTIVES = frozenset(("ignore", "disable"))
_LINES_OF_A_NOTICE = 3
_MOST_OPEN_MARKERS = 50  # any comment may be one, and each end is compared with them all
_LONGEST_MARKER = 1000


def drop_generated(text: str) -> str:
    """Return the text without the blocks between a tool's markers, such as `<!-- BEGIN x -->` and its end."""
    kept: list[str] = []
    opened: dict[str, int] = {}  # each marker's name, with the index of its line in `kept`
    is_code = False
    for line in text.split("\n"):
        is_code ^= bool(_FENCE.match(line))
        name, is_end = ("", False) if is_code or len(line) > _LONGEST_MARKER else _parse_marker(line.strip())
        kept.append(line)
        if name and not is_end:
            opened[name] = len(kept) - 1
            if len(opened) > _MOST_OPEN_MARKERS:
                del opened[min(opened, key=opened.__getitem__)]
        elif name and (start := _find_start(opened, name)) is not None:
            if _is_generated(kept[start : start + 1 + _LINES_OF_A_NOTICE], line):
                kept[start:] = [""]
            opened = {each: index for each, index in opened.items() if index < start}
    return "\n".join(kept)


def _parse_marker(line: str) -> tuple[str, bool]:
    """Return the name in a line that is only a tag or a comment, and whether it ends a block."""
    if tag := _TAG.fullmatch(line):
        return f"<{tag[2]}>", bool(tag[1])
    words = re.findall(r"[^\W_]+", comment[1].lower()) if (comment := _COMMENT.fullmatch(line)) else []
    if not words or _DIRECTIVES.intersection(words):
        return "", False
    name = " ".join(word for word in words if word not in _STARTS | _ENDS)
    is_end = not _STARTS.intersection(words) and bool(
        _ENDS.intersection(words) or re.match(r"<!--\s*/", line)
    )
    return f"{name} ", is_end


def _find_start(opened: dict[str, int], name: str) -> int | None:
    """Return the index of the latest open marker whose name includes this one, or is part of it."""
    words, names = set(name.split()), {index: set(each.split()) for each, index in opened.items()}
    return max((i for i, each in names.items() if words <= each or (each and each <= words)), default=None)


def _is_generated(opening: list[str], end: str) -> bool:
    """Return True if a block's first lines and its end marker show that a tool wrote it."""
    if tag := _TAG.fullmatch(opening[0].strip()):
        notices = (line for line in opening[1:] if "<!--" in line or "generated" in line.lower())
        return bool(_OUTPUT_TAG.search(tag[2]) or any(map(_NOTICE.search, notices)))
    # Tools also mark the part that they leave to people.
    return bool(_COMMENT.fullmatch(end.strip())) and not re.search(r"(?i)manual|custom|user", end)
