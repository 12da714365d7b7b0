"""Finds a thing by its id, or by the start of it."""

import re
from collections.abc import Callable
from typing import TypeVar
from uuid import UUID

from afterwit.errors import InvalidInput, NotFound

T = TypeVar("T")


def find_by_id_prefix(typed: str, list_between: Callable[[UUID, UUID], list[T]], noun: str, remedy: str) -> T:
    """Return the one thing whose id starts with `typed`, or raise an error if there are none or several.

    `list_between` returns the things whose ids lie in a range. At least four characters are needed.
    """
    digits = typed.strip().lower().replace("-", "")
    is_id = re.fullmatch(r"[0-9a-f]{4,32}", digits)
    found = list_between(UUID(digits.ljust(32, "0")), UUID(digits.ljust(32, "f"))) if is_id else []
    if not found:
        raise NotFound(f"there is no {noun} {typed[:60]!r}; {remedy}")
    if len(found) > 1:
        raise InvalidInput(f"more than one {noun} has an id that starts with {typed[:60]!r}; give more of it")
    return found[0]
