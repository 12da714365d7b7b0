"""Times as people type them."""

import re
from datetime import UTC, datetime, timedelta

from afterwit.errors import InvalidInput

_SPAN = re.compile(r"(\d{1,4})\s*([hdw])", re.IGNORECASE)
_HOURS = {"h": 1, "d": 24, "w": 168}


def parse_time(typed: str | None, flag: str, *, ahead: bool = False, end_of_day: bool = False) -> str | None:
    """An ISO date or time in the local zone, or a span such as 7d from now. Returns ISO text."""
    if typed is None:
        return None
    if span := _SPAN.fullmatch(typed := typed.strip()):
        length = timedelta(hours=int(span[1]) * _HOURS[span[2].lower()])
        return (datetime.now(UTC) + (length if ahead else -length)).isoformat()
    try:
        moment = datetime.fromisoformat(typed).astimezone()
    except (ValueError, OverflowError):
        raise InvalidInput(f"{flag} {typed!r} is not a time; write 2026-01-31, or 12h, 7d or 2w") from None
    if end_of_day and ":" not in typed:
        moment = moment.replace(hour=23, minute=59, second=59, microsecond=999_999)
    return moment.isoformat()
