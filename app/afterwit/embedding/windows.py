"""Cuts a text that is longer than a model can read at once."""

import math
from dataclasses import dataclass

import numpy as np

from afterwit.embedding.encoder import Span

MOST_WINDOWS = 64
_OVERLAP = 24
_CLOSING = 40


@dataclass(frozen=True)
class Window:
    text: str
    tokens: int


def split(text: str, tokens: list[Span], room: int) -> list[Window]:
    """The text's start as the model would cut it, then the rest, then its last lines alone.

    A full window drowns any one sentence, and a long text's conclusion is often what is asked for.
    """
    count = len(tokens)
    if count <= room:
        return [Window(text, count)]
    overlap, closing = min(_OVERLAP, room // 4), min(_CLOSING, room)
    ranges = [(0, room)]
    rest = count - room
    if rest + overlap > closing:
        pieces = math.ceil(rest / (room - overlap))
        size = math.ceil(rest / pieces) + overlap
        ends = np.linspace(count, room - overlap + size, min(pieces, MOST_WINDOWS - 2))[::-1]
        ranges += [(round(end) - size, round(end)) for end in ends]
    ranges.append((count - closing, count))
    return [Window(text[tokens[first][0] : tokens[end - 1][1]], end - first) for first, end in ranges]


def both_ends(text: str, tokens: list[Span], room: int) -> str:
    """One window for a query: people put their question before what they paste, or after it."""
    if len(tokens) <= room:
        return text
    half = max(room // 2, 1)
    return f"{text[: tokens[half - 1][1]]}\n{text[tokens[-half][0] :]}"
