"""Scores how likely two statements are to disagree, when neither plainly contradicts the other."""

from __future__ import annotations

import math
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib import resources
from itertools import pairwise

from afterwit.contradiction.words import stem_all
from afterwit.text.common_words import weigh_term
from afterwit.text.tokenizer import group_query_terms

OPEN_PAIR_SCORE = 0.33  # the score from which two statements are an open pair

# What each sign adds to the cosine. docs/benchmarks.md gives the rates that they lead to.
_SHARED_WORDS_WEIGHT = 0.4  # if all are shared
_ALTERNATIVE_WEIGHT = 0.22
_CHANGE_WEIGHT = 0.18
_NEW_NUMBER_WEIGHT = 0.1
_DENIAL_WEIGHT = 0.06
_LENGTH_WEIGHT = -0.34  # for each doubling beyond `_SHORT_TEXT`

_SHORT_TEXT = 4.5  # words, weighted so that common ones count less
_LEAST_SHARED_WEIGHT = 0.3  # a common word that both use still says something of their subject
_PREFIX = 5  # letters that make two stems one word: "config" and "configur"
_READ_CHARACTERS = 2_000

_WORD = re.compile(r"[\w+#-]+(?:\.\w+)*")
_NUMBER = re.compile(r"\b\d+")
_SAYS_CHANGE = re.compile(
    r"\b(?:now|nowadays|any ?(?:more|longer)|no longer|instead|these days|going forward|actually|after all"
    r"|as of|since (?:last|the|this)|last (?:week|month|sprint)|yesterday|used to|turn(?:s|ed) out|back to"
    r"|(?:switch|mov|migrat|chang|replac|renam|upgrad|downgrad|bump|rais|lower|dropp|remov|retir|deprecat"
    r"|stopp|revert|abandon|ditch|scrapp|cancell?)ed|gone|g[ai]ven? up|took over|rewr(?:ote|itten)"
    r"|obsolete|forget|scratch that|correction|update:)(?!\w)",
    re.IGNORECASE,
)
_DENIES = re.compile(r"\b(?:not|no|never|nobody|stop|avoid|without|cannot)\b|n['’]t\b", re.IGNORECASE)


@dataclass(frozen=True)
class _Features:
    weights: dict[str, float]
    prefixes: frozenset[str]
    alternatives: frozenset[tuple[int, str]]  # pairs of a role's index and a name
    numbers: frozenset[str]
    says_change: bool
    denies: bool


def score_disagreement(old: str, new: str, centred_cosine: float) -> float:
    """Return a score that rises as the texts share a subject and the newer shows signs of a change.

    `centred_cosine` is their cosine after the model's typical memory is subtracted from both vectors.
    """
    before, after = _extract_features(old[:_READ_CHARACTERS]), _extract_features(new[:_READ_CHARACTERS])
    size = math.sqrt(math.prod(max(sum(each.weights.values()), 1) for each in (before, after)))
    shared = sum(
        max(weight, _LEAST_SHARED_WEIGHT)
        for term, weight in before.weights.items()
        if term[:_PREFIX] in after.prefixes
    )
    roles = {role for role, _ in before.alternatives}
    signs = 0.0
    if any(role in roles for role, _ in after.alternatives - before.alternatives):
        signs += _ALTERNATIVE_WEIGHT
    if after.says_change:
        signs += _CHANGE_WEIGHT
    if before.numbers and after.numbers - before.numbers:
        signs += _NEW_NUMBER_WEIGHT
    if before.denies or after.denies:
        signs += _DENIAL_WEIGHT
    # Long texts of one project share a topic by chance, and nearly all of them have one of the signs.
    length = max(size / _SHORT_TEXT, 1)
    return (
        centred_cosine
        + _SHARED_WORDS_WEIGHT * shared / size
        + signs / length
        + _LENGTH_WEIGHT * math.log2(length)
    )


def says_change(text: str) -> bool:
    """Return True if the text says that something has changed, as "now" and "we switched" do."""
    return _extract_features(text[:_READ_CHARACTERS]).says_change


def list_alternatives(text: str) -> list[str]:
    """Return the known alternatives to the things that a text names, such as "vitest" for "jest"."""
    named = _extract_features(text[:_READ_CHARACTERS]).alternatives
    return sorted({other for role, name in named for other in _load_roles()[role] if other != name})


@lru_cache(maxsize=1024)
def _extract_features(text: str) -> _Features:
    """Return the weighted terms, tool names, numbers and cue words by which a text is scored."""
    subject = _SAYS_CHANGE.sub(" ", text)
    weights = {word[0]: weigh_term(word[0]) for word in group_query_terms(subject)}
    words = _WORD.findall(text.casefold())
    names = stem_all(" ".join(words)) | set(map("-".join, pairwise(words)))  # "GitHub Actions" is one name
    return _Features(
        weights,
        frozenset(term[:_PREFIX] for term in weights),
        frozenset((role, name) for role, line in enumerate(_load_roles()) for name in line & names),
        frozenset(_NUMBER.findall(text)),
        says_change=subject != text,
        denies=bool(_DENIES.search(text)),
    )


@cache
def _load_roles() -> list[frozenset[str]]:
    """Return the sets of interchangeable names in alternatives.txt, one for each role."""
    lines = resources.files(__package__).joinpath("alternatives.txt").read_text("utf-8").splitlines()
    return [stem_all(line) for line in lines if not line.startswith("#")]
