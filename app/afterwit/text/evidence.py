"""Weighs the raw evidence that a hit bears on a prompt. A rank says nothing: some hit always comes first.

The unit is the standard deviation of the cosine between unrelated texts, which is measured for each model.
"""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

from afterwit.model.search import Hit
from afterwit.text import bm25
from afterwit.text.everyday import FAMILIAR_NAMES, weight_of
from afterwit.text.terms import identifiers, query_terms

_BAR = 2.7
_BAR_GROWTH = 0.42

_PER_WORD = 0.4
_MOST_WORDS = 3
_FOR_COVERAGE = 1.0
_FOR_IDENTIFIER = 1.5
_FOR_KNOWN_SUBJECT = 1.5
_FOR_WORK = 2.0
_SURE_OF_WORK = 0.4

# Past these lengths, in terms and in characters, texts begin to share words by chance.
_ORDINARY_PROMPT = 10
_ORDINARY_MEMORY = 400
_FILE_NAME = re.compile(r"[a-z]+\.[a-z]{1,4}")


@dataclass(frozen=True)
class Meaning:
    """What the vectors say of a prompt and one hit."""

    surprise: float
    about_work: float


class Prompt:
    def __init__(self, text: str, store_size: int) -> None:
        self._weights = {term: weight for term in query_terms(text) if (weight := weight_of(term))}
        self._names = {name for name in identifiers(text) - FAMILIAR_NAMES if _is_distinctive(name)}
        self._total = sum(self._weights.values())
        self._store_size = max(store_size, 1)

    def margins_with_vector(self, hits: Sequence[Hit], meanings: Sequence[Meaning | None]) -> list[float]:
        """By how much each hit clears the bar. One that has no vector yet is judged on keywords."""
        known = self._share({term for hit in hits for term in hit.explanation.matched_terms})
        # The best of many chance matches is better than the best of few.
        bar = _BAR + _BAR_GROWTH * math.log(self._store_size) - _FOR_KNOWN_SUBJECT * known
        return [
            self._evidence(hit, meaning) - bar if meaning else by_keywords
            for hit, meaning, by_keywords in zip(hits, meanings, self.margins_on_keywords(hits), strict=True)
        ]

    def margins_on_keywords(self, hits: Sequence[Hit]) -> list[float]:
        """Takes about two telling words, or a name from the code."""
        shared = map(self._shared, hits)
        return [2 * (words + coverage / 2 + name - 1.6) for words, coverage, name in shared]

    def _evidence(self, hit: Hit, meaning: Meaning) -> float:
        words, coverage, name = self._shared(hit)
        keywords = _PER_WORD * words + _FOR_COVERAGE * coverage + _FOR_IDENTIFIER * name
        return (
            meaning.surprise
            + keywords
            + _FOR_WORK * max(-_SURE_OF_WORK, min(_SURE_OF_WORK, meaning.about_work))
        )

    def _shared(self, hit: Hit) -> tuple[float, float, float]:
        """The telling words in common, their share of the prompt, and the rarest name among them."""
        rarest = bm25.idf(1, self._store_size)
        rarity = {
            # In a handful of texts, that two of them hold a word does not make it common.
            term: min(1.0, (idf + 1) / (rarest + 1))
            for term, idf in hit.explanation.matched_terms.items()
            if term in self._weights
        }
        words = sum(self._weights[term] * value for term, value in rarity.items())
        lengths = max(1, len(self._weights) / _ORDINARY_PROMPT) * max(
            1, len(hit.entry.text) / _ORDINARY_MEMORY
        )
        name = max((rarity[term] for term in self._names & rarity.keys()), default=0.0)
        return min(words / math.sqrt(lengths), _MOST_WORDS), words / (self._total or 1), name

    def _share(self, terms: set[str]) -> float:
        return sum(self._weights.get(term, 0) for term in terms) / (self._total or 1)


def has_subject(text: str) -> bool:
    """False for "yes", "commit this" and the like."""
    return any(map(weight_of, query_terms(text)))


def _is_distinctive(name: str) -> bool:
    """Every project has a utils.py, and a bare number may count anything."""
    return len(name) >= 5 and not name.isdigit() and not _FILE_NAME.fullmatch(name)
