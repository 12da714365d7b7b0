"""Finds the statement in a CLAUDE.md or AGENTS.md that comes closest to a memory."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache

from afterwit.text.everyday import weight_of
from afterwit.text.terms import identifiers, terms

# How a memory reports a rule, where a file of instructions just gives it.
_REPORTING = frozenset(terms("user prefer reject insist asked project repo repository always must"))
_BLOCK = re.compile(r"\n\s*\n|\n(?=\s*(?:[-*+>|#]|\d+[.)]\s|```))")
_SENTENCE = re.compile(r"(?<=[.!?])\s+|(?<=。)|\n")
_MARKUP = re.compile(r"^[\s>#*+|-]*(?:\d+[.)]\s+)?|\*\*")
_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True)
class Statement:
    text: str
    coverage: float  # the share of the memory's telling words that it holds


def closest_statement(memory: str, instructions: str) -> Statement | None:
    """None if the memory has a name or a number that the statement lacks, for then it adds something."""
    weights = {term: weight_of(term) or 0.3 for term in terms(memory) if term not in _REPORTING}
    statements = _statements(instructions)
    if not weights or not statements:
        return None
    text, held = max(
        statements, key=lambda each: (sum(map(weights.__getitem__, each[1] & weights.keys())), -len(each[0]))
    )
    if identifiers(memory) & weights.keys() - held or set(_NUMBER.findall(memory)) - set(
        _NUMBER.findall(text)
    ):
        return None
    return Statement(text, sum(weights[term] for term in held & weights.keys()) / sum(weights.values()))


@lru_cache(maxsize=8)
def _statements(instructions: str) -> list[tuple[str, frozenset[str]]]:
    """Each sentence, and each run of up to three within one paragraph or list item."""
    found = []
    for block in _BLOCK.split(instructions):
        sentences = [text for part in _SENTENCE.split(block) if (text := _MARKUP.sub("", part).strip())]
        analysed = [frozenset(terms(sentence)) for sentence in sentences]
        for start in range(len(sentences)):
            for end in range(start + 1, min(start + 3, len(sentences)) + 1):
                found.append((" ".join(sentences[start:end]), frozenset().union(*analysed[start:end])))
    return found
