"""Finds where a clause's subject ends and which word is its verb, from word lists and position."""

from afterwit.text.conflicts import lexicon
from afterwit.text.conflicts.words import Shape, Word, is_grammar

_HELPERS = lexicon.COPULAS | lexicon.AUXILIARIES
_ADVERBS = lexicon.NEGATORS | lexicon.FILLERS | lexicon.HEDGES | lexicon.NEWS | {","}
_NOUN_FOLLOWS = lexicon.DETERMINERS | lexicon.PREPOSITIONS
_UNCHANGED_IN_THE_PAST = {"set", "put", "run", "read"}
_COMMANDING = {"always", "never", "please", "not"}


def locate(words: list[Word]) -> tuple[int, Word | None] | None:
    """The index at which the predicate starts, and its verb: None for a bare "is"."""
    start = _predicate_start(words)
    if start is None:
        return None
    helper = None
    for word in words[start:]:
        if word.text in _HELPERS and word.plain:
            helper = word
        elif word.text in _ADVERBS or (helper and word.text.endswith("ly")):
            continue
        elif helper is None or _completes(helper, word):
            return start, word
        else:
            break
    return start, helper if helper and helper.key == "have" else None


def _completes(helper: Word, word: Word) -> bool:
    if not word.plain or is_grammar(word.text):
        return False
    if helper.text in (":", "="):
        return _is_verb(word) and not _is_nounlike(word)
    if helper.text in lexicon.COPULAS or helper.key == "have":
        return is_past(word) or (word.text.endswith("ing") and _is_verb(word))
    return True


def is_past(word: Word) -> bool:
    if word.text in lexicon.IRREGULAR:
        return word.text not in ("has", "goes")
    return word.text in _UNCHANGED_IN_THE_PAST or (word.text.endswith("ed") and not word.text.endswith("eed"))


def _predicate_start(words: list[Word]) -> int | None:
    first = next((at for at, word in enumerate(words) if word.text not in _ADVERBS), None)
    if first is None:
        return None
    helper = next((at for at, word in enumerate(words) if word.text in _HELPERS and word.plain), None)
    commanded = first > 0 and words[first - 1].text in _COMMANDING
    if helper == first or (commanded and words[first].plain and not is_grammar(words[first].text)):
        return first
    candidates = [at for at in range(first, helper or len(words)) if _may_be_verb(words, at, first)]
    if helper is not None and is_past(words[first]) and words[first].text.endswith("ed"):
        candidates = [at for at in candidates if at != first]  # "deleted accounts are purged"
    for at in candidates:
        after_pronoun = at > first and words[at - 1].text in lexicon.PRONOUNS - {"user"}
        commands = at == first and words[at].text in ("use", "run", "set", "pin") and helper != at + 1
        if after_pronoun or commands or (not _is_nounlike(words[at]) and helper != at + 1):
            return at
    if helper is not None:
        return helper
    if candidates:
        # Of "build tests run", the verb is the last; of "cache builds", as a command, the first.
        at = candidates[0]
        while at + 1 in candidates and (at > first or words[at + 1].key in ("run", "use")):
            at += 1
        if at == first and len(candidates) > 1 and lexicon.stem(words[candidates[1]].text) in ("run", "use"):
            return candidates[1]
        return at
    return _unknown_verb(words, first)


def _may_be_verb(words: list[Word], at: int, first: int) -> bool:
    word = words[at]
    if not _is_verb(word) or word.text.endswith("ing"):
        return False
    if at == first:
        return word.text in lexicon.VERB_FORMS or is_past(word) or not _is_nounlike(word)
    before = words[at - 1].text
    if word.text in lexicon.VERB_FORMS and not is_past(word):
        # A bare verb agrees with a plural: "tests run", but "a concurrent write".
        agrees = before.endswith("s") or before in lexicon.PRONOUNS | _ADVERBS or not words[at - 1].plain
        return agrees and before not in _NOUN_FOLLOWS and word.key not in ("port", "maximum")
    noun_follows = at + 1 < len(words) and words[at + 1].plain and not is_grammar(words[at + 1].text)
    if is_past(word) and at == first + 1 and before in lexicon.VERB_FORMS and noun_follows:
        return False  # "retry failed jobs"
    return before not in _NOUN_FOLLOWS


def _unknown_verb(words: list[Word], first: int) -> int | None:
    """A word that ends as verbs do, between a subject and the start of an object."""
    for at in range(first + 1, len(words) - 1):
        word, following = words[at], words[at + 1]
        if word.plain and not is_grammar(word.text) and words[at - 1].text not in _NOUN_FOLLOWS:
            starts_object = following.text in _NOUN_FOLLOWS or following.shape is not Shape.PLAIN
            if words[at - 1].text in lexicon.PRONOUNS or (word.text.endswith(("s", "ed")) and starts_object):
                return at
    return None


def _is_verb(word: Word) -> bool:
    stem = lexicon.stem(word.text)
    if not word.plain or (stem not in lexicon.VERBS and stem not in lexicon.DENIALS):
        return False
    # "Deployment" and "configuration" share a stem with a verb.
    return not word.text.removesuffix("s").endswith(("ment", "ion", "er", "or", "al", "ly")) or (
        word.text.removesuffix("s") in lexicon.VERB_FORMS
    )


def _is_nounlike(word: Word) -> bool:
    return lexicon.stem(word.text) in lexicon.NOUNLIKE and word.text not in ("uses", "used", "needs")
