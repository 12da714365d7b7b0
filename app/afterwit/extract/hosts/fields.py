"""Reads a host's JSON, in which any field may be missing or of another type."""

import json
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from afterwit import limits
from afterwit.extract.keys import digest
from afterwit.text.cleaning import clean

Json = Mapping[str, Any]


def string(value: object) -> str:
    return value if isinstance(value, str) else ""


def mapping(value: object) -> Json:
    return value if isinstance(value, Mapping) else {}


def mappings(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, Mapping)] if isinstance(value, list) else []


def identifier(value: object) -> str:
    """An id that is fit to be part of a key."""
    text = clean(string(value)).strip()
    return text if len(text.encode()) <= limits.ID_BYTES // 2 else digest(text)


def text_of(content: object) -> str:
    """A message's content, whether it is a string or a list of blocks."""
    return string(content) or "\n".join(filter(None, (string(b.get("text")) for b in mappings(content))))


def json_object(line: str) -> Json | None:
    try:
        value = json.loads(line.lstrip("\ufeff"), strict=False)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def timestamp(value: object) -> datetime | None:
    try:
        at = datetime.fromisoformat(string(value))
        return at.astimezone(UTC) if at.tzinfo else at.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        return None
