"""Short quotations of code."""

from collections.abc import Sequence

from afterwit.text.cleaning import one_line

QUOTE = 110


def code(text: str, limit: int = QUOTE) -> str:
    return f"`{one_line(text, limit).replace('`', chr(39))}`"


def shared_start(one: Sequence[str], other: Sequence[str]) -> int:
    """How many characters or lines two sequences start with in common."""
    differing = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
