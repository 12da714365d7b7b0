"""A fault as the user reports it: their words, and the error that they pasted."""

import re
from functools import lru_cache

from afterwit.extract import diagnostics
from afterwit.extract.prose import requests
from afterwit.text.cleaning import one_line

OPENING = 600  # characters in which a prompt says what it is about
LINES_READ = 60

_LOGGED = re.compile(r"Error\b|ERR(?:OR)?[_:!]|_ERROR|\bFAIL|\bfatal:|\b(?:40[134]|50[023])\b|[Ff]ailed\b")
_ONLY_AN_EXIT = re.compile(r"exit(?:ed with| code| status)")


@lru_cache(maxsize=1024)
def pasted_error(prompt: str) -> str:
    """Its most telling line, or nothing."""
    if "\n" not in prompt or requests.has_headings(prompt):
        return ""
    found = diagnostics.diagnose(prompt)
    if found and found.certain and not _ONLY_AN_EXIT.search(found.message):
        return found.message
    return next((line.strip() for line in prompt.split("\n")[1:LINES_READ] if _LOGGED.search(line)), "")


def is_fault(prompt: str) -> bool:
    opening = prompt[:OPENING]
    return bool(requests.FAULT.search(opening) or _LOGGED.search(opening) or pasted_error(prompt))


def symptom(prompt: str, room: int) -> str:
    error = one_line(pasted_error(prompt), room * 2 // 3)
    if not error:
        return "" if requests.is_document(prompt) else _described(prompt, room)
    words = prompt.partition(error[:30])[0].strip().partition("\n")[0]
    return f"{requests.gist(words, room - len(error) - 1)} {error}".strip()


def _described(prompt: str, room: int) -> str:
    """The prompt's start, unless that leaves out the sentence that names the fault."""
    start = requests.gist(prompt, room)
    named = next(filter(is_fault, requests.typed_sentences(prompt[:OPENING])), "")
    return (
        requests.gist(named, room)
        if named and not (is_fault(start) or re.match(r"(?i)th[ei]se?\b|it\b", named))
        else start
    )


def shows_the_same_error(one: str, other: str) -> bool:
    error = pasted_error(one)[:50]
    return len(error) > 20 and error in other
