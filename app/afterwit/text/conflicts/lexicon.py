"""The word lists of lexicon.toml, keyed as the rules look them up."""

import tomllib
from functools import lru_cache
from pathlib import Path

import Stemmer

_LISTS = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

IRREGULAR = {form: verb for verb, forms in _LISTS["irregular"].items() for form in forms.split()}


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    if not word.isalpha():
        return word
    # A stemmer may not be shared between threads, and is cheap to make.
    return str(Stemmer.Stemmer("english").stemWord(IRREGULAR.get(word, word)))


_SYNONYMS = {
    stem(word): stem(line.split()[0]) for line in _LISTS["meaning"]["synonyms"] for word in line.split()
}


def key_of(word: str) -> str:
    """Equal for the forms of a word, and for its synonyms."""
    return _SYNONYMS.get(stem(word), stem(word))


def keys(words: str) -> frozenset[str]:
    return frozenset(map(key_of, words.split()))


def _words(section: str, name: str) -> frozenset[str]:
    return frozenset(_LISTS[section][name].split())


def _keys(section: str, name: str) -> frozenset[str]:
    return keys(_LISTS[section][name])


def _stems(section: str, name: str) -> frozenset[str]:
    return frozenset(map(stem, _words(section, name)))


def _pairs(section: str, name: str) -> list[list[str]]:
    return [pair.split(":") for pair in _words(section, name)]


DETERMINERS = _words("grammar", "determiners")
PRONOUNS = _words("grammar", "pronouns")
COPULAS = _words("grammar", "copulas")
AUXILIARIES = _words("grammar", "auxiliaries")
PREPOSITIONS = _words("grammar", "prepositions")
CONDITIONS = _words("grammar", "conditions")
NEGATORS = _words("grammar", "negators")
FILLERS = _words("grammar", "fillers")
HEDGES = _words("grammar", "hedges")
QUALIFIERS = HEDGES | _words("grammar", "qualifiers")
NEWS = _words("grammar", "news")

VERB_FORMS = frozenset(word for line in _LISTS["verbs"].values() for word in line.split())
VERBS = frozenset(map(stem, VERB_FORMS))
NOUNLIKE = _stems("verbs", "nounlike")
CHANGING = _stems("verbs", "changing")
DECIDING = _stems("verbs", "deciding")
LIGHT = _keys("verbs", "light")
PLACING = _keys("verbs", "placing")
SINGLE = _keys("verbs", "single")
MANY = _keys("verbs", "many")

DENIALS = {stem(word): key_of(denied) for word, denied in _pairs("meaning", "denials")}
OPPOSITES = frozenset(frozenset(map(key_of, pair)) for pair in _pairs("meaning", "opposites"))
LABELS = _keys("meaning", "labels")
MEASURES = _keys("meaning", "measures")
ATTRIBUTES = _keys("meaning", "attributes")
UNIQUE = _keys("meaning", "unique")
KINDS = _keys("meaning", "kinds")

NUMBER_WORDS = dict(_pairs("numbers", "words"))
UNITS = {unit: (kind, float(size)) for kind in _LISTS["units"] for unit, size in _pairs("units", kind)}

FAMILIES: dict[str, set[str]] = {}
for _family in _LISTS["families"]:
    for _member in _keys("families", _family):
        FAMILIES.setdefault(_member, set()).add(_family)
