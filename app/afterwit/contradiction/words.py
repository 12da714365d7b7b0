"""Splits a text into sentences of normalised words, so that two ways to say one thing compare equal."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from functools import lru_cache

from afterwit.text.tokenizer import extract_terms

NOT = "not"
INSTEAD_OF = "instead-of"


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    return next(iter(extract_terms(word)), word) if word.isalpha() else word


def stem_all(words: str) -> frozenset[str]:
    """Return the stems of the words in a space-separated string."""
    return frozenset(map(stem, words.split()))


def _split(words: str) -> list[str]:
    """Split on whitespace. Ruff would turn `.split()` on a literal into a long list."""
    return words.split()


_COPULAS = frozenset(_split("is are am be been was were : ="))
_FILLERS = frozenset(
    _split(
        """a an the i we you my our your do does is are am be been must should please always just really still
        now anymore currently actually ever here ne , ; : ="""
    )
)
_NEGATORS = frozenset(
    _split("not no never nicht kein keine keinen nie pas jamais não nunca не нет никогда 不 没 沒 别 別 勿")
)
# Each is exactly the negation of another word.
_DENIALS = {
    stem(pair.partition(":")[0]): stem(pair.partition(":")[2])
    for pair in _split(
        """avoid:use disable:enable forbid:allow forbidden:allow disallow:allow optional:required unsafe:safe
        unsupported:supported dislike:like exclude:include"""
    )
}
_NUMBERS = {
    word: str(number)
    for number, word in enumerate(_split("zero one two three four five six seven eight nine ten"))
}
_UNITS = {
    name: (dimension, size)
    for names, dimension, size in (
        ("ms millisecond", "s", 0.001), ("s sec second", "s", 1), ("min minute", "s", 60),
        ("h hr hour", "s", 3600), ("day", "s", 86400), ("week", "s", 604800),
        ("byte", "B", 1), ("kb", "B", 2**10), ("mb", "B", 2**20), ("gb", "B", 2**30), ("k", "", 1000),
    )
    for name in names.split()
}  # fmt: skip
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\bcan['’]?t\b|\bcannot\b", "can not"),
        (r"\bwon['’]t\b", "will not"),
        (r"n['’]t\b|(?<=\bdo)nt\b|\bno longer\b", " not"),
        (r"['’](?:re|m)\b|(?<=\bit)['’]s\b", " is"),
        (r"\b(?:in|for) this (?:project|repo|repository|codebase)\b", ""),
        (
            r"^(?:remember|note|important)(?: that\b|:)|\bmake sure (?:to|that)\b"
            r"|\b(?:ha(?:ve|s)|needs?) to\b",
            "",
        ),
        (r"\brequires?\b", "need"),
        (r"\bany (?:more|longer)\b|\bfrom now on\b|\*\*", ""),
        (r"\b(?:instead of|rather than)\b", INSTEAD_OF),
        (r"\b(?:stop(?:ped)?|avoid) (?=\w+ing\b)", "not "),
    )
]
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.)\s+|[\n。]")
_LETTER = r"[^\W\u3040-\u9fff]"
_TOKEN = re.compile(
    rf"[-~./$€£@]{{0,3}}{_LETTER}+(?:(?:[./@:+-]{{1,3}}|,(?=\d{{3}})){_LETTER}+)*[+#]{{0,2}}"
    r"""|[!<>=]=|[^\s`"'“”‘’.!()]"""
)
_AMOUNT = re.compile(r"(\d{1,15}(?:\.\d{1,15})?)([a-z]*)")
_KINDS = {
    "address": re.compile(
        r"\w+://.+|[\w.+-]+@\w[\w.-]*\.\w+|(?:\d+\.){3}\d+(?:[:/]\d+)?|[a-z][\w.-]*:\d+"
        r"|[\w.-]+\.(?:com|org|net|io|dev|internal|local)(?:/.*)?"
    ),
    "number": re.compile(r"[-v$€£]?\d[\d.,:-]*[a-z+]{0,4}|[a-z]{1,3}\d{5,}"),
}


@dataclass(frozen=True)
class Word:
    """A word of a sentence. Two words are equal if their normalised keys are."""

    key: str
    kind: str = field(default="", compare=False)  # of a value: an address, a number, or a unit's dimension
    text: str = field(default="", compare=False)
    follows_copula: bool = field(default=False, compare=False)
    clause: int = field(default=0, compare=False)


def split_sentences(text: str) -> list[str]:
    parts = (" ".join(part.split()).rstrip(".! ") for part in _SENTENCE_END.split(text))
    return [part for part in parts if part]


@lru_cache(maxsize=32)  # a draft is compared with many neighbours, and with each more than once
def parse_words(sentence: str) -> list[Word]:
    """Return a sentence's words without its fillers. Every kind of negation becomes the word NOT.

    The list is cached, so it must not be changed.
    """
    for pattern, replacement in _REWRITES:
        sentence = pattern.sub(replacement, sentence)
    words: list[Word] = []
    follows_copula, clause = False, 0
    for index, token in enumerate(_TOKEN.findall(sentence)):
        text = token.casefold()
        if text in _COPULAS:
            follows_copula = True
        if text in (",", ";"):
            clause += 1
        if text in _FILLERS and not (token == "A" and index):  # "service A" is a name
            continue
        if words and words[-1].kind == "number" and (amount := _parse_amount(words[-1].text + text)):
            words[-1] = Word(*amount, words[-1].text + text, words[-1].follows_copula, clause)
            continue
        for key, kind in _normalise_token(_NUMBERS.get(text, text)):
            if key == NOT and words and words[-1].key == NOT:
                words.pop()
            else:
                words.append(Word(key, kind, _NUMBERS.get(text, text), follows_copula, clause))
        if text not in _NEGATORS:
            follows_copula = False
    return words


def _normalise_token(text: str) -> list[tuple[str, str]]:
    """Return the (key, kind) of each word that a token stands for: "disable" gives NOT and "enable"."""
    if text in _NEGATORS:
        return [(NOT, "")]
    if amount := _parse_amount(text):
        return [amount]
    for kind, pattern in _KINDS.items():
        if pattern.fullmatch(text):
            return [(text.removeprefix("v") if kind == "number" else text, kind)]
    key = stem(text)
    return [(NOT, ""), (_DENIALS[key], "")] if key in _DENIALS else [(key, "")]


def _parse_amount(text: str) -> tuple[str, str] | None:
    """Return the key and the kind of a number with a unit, so that 60 seconds equal 1 minute."""
    match = _AMOUNT.fullmatch(text)
    unit = match and (_UNITS.get(match[2]) or _UNITS.get(match[2].removesuffix("s")))
    if not match or not unit:
        return None
    dimension, size = unit
    return f"{float(match[1]) * size:.12g}{dimension}", dimension or "number"
