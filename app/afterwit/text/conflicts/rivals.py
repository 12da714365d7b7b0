"""Whether two words compete for one place in a statement, so that only one of them can hold."""

from afterwit.text.conflicts import lexicon, roles
from afterwit.text.conflicts.clauses import Clause
from afterwit.text.conflicts.words import Part, Shape, Word

LONGEST_REWORDED = 12  # words; in a longer clause, a second difference is too likely to be what matters

_NEGATING_PREFIXES = ("un", "in", "im", "dis", "non", "non-", "ir", "de")
_ONE_VERSION = lexicon.keys("require depend install have")


def opposed(old: Word, new: Word) -> bool:
    if frozenset((old.key, new.key)) in lexicon.OPPOSITES:
        return True
    short, long = sorted((old.text, new.text), key=len)
    if len(short) < 4 or short[:4] not in long:
        return False
    compound = short[: short.rfind("-") + 1]  # "case-sensitive"
    if long.startswith(compound):
        short, long = short[len(compound) :], long[len(compound) :]
    return len(short) > 3 and any(
        long.startswith(prefix) and lexicon.stem(long[len(prefix) :]) == lexicon.stem(short)
        for prefix in _NEGATING_PREFIXES
    )


def undo_each_other(old: Word, new: Word) -> bool:
    """Of two opposites: they are actions that both have their use, as packing and unpacking do."""
    short, long = sorted((old, new), key=lambda word: len(word.text))
    acts = long.part is Part.VERB or long.before is None or long.before.text in {"call", *lexicon.PRONOUNS}
    return acts and long.text in (f"un{short.text}", f"de{short.text}") and not long.text.endswith("ed")


def compete(old: Word, new: Word, was: Clause, now: Clause) -> bool:
    if (old.shape is Shape.NUMBER) != (new.shape is Shape.NUMBER) or _one_thing(old, new):
        return False
    if old.part is Part.SUBJECT and new.part is Part.SUBJECT and was.has_predicate:
        return _alike(old, new) and roles.is_the_only_holder(old, was) and roles.is_the_only_holder(new, now)
    if not (_is_claimed(old, was) and _is_claimed(new, now)):
        return False
    if old.shape is Shape.NUMBER:
        return _numbers_compete(old, new, was)
    if was.negative or now.has("also", "too", "can") or not (now.news or _same_role(old, new)):
        return False
    if old.families & new.families:
        return now.replaces or not (roles.is_one_of_many(old, was) or roles.is_one_of_many(new, now))
    if len(was.words) > LONGEST_REWORDED and not old.shape is new.shape is Shape.PATH:
        return False
    if roles.is_the_only_value(old, was) and (roles.is_the_only_value(new, now) or now.replaces):
        same_means = old.lead == new.lead and old.lead in roles.MEANS
        any_word_is_a_value = roles.is_attribute(was) or now.replaces or same_means
        return _alike(old, new) or (any_word_is_a_value and Shape.PATH not in (old.shape, new.shape))
    return _announces_a_change(old, new, was, now) and _alike(old, new)


def _announces_a_change(old: Word, new: Word, was: Clause, now: Clause) -> bool:
    """Nothing says that there is room for one only, but the newer clause says that something changed."""
    if old.families and new.families:  # of two different kinds
        return False
    same_verb = was.verb_key == now.verb_key and was.verb_key not in lexicon.MANY
    return now.replaces or (now.news and same_verb and not old.families and not new.families)


def _is_claimed(word: Word, clause: Clause) -> bool:
    if word.part is Part.VERB:
        return bool(word.families)
    if word.part is Part.SUBJECT and roles.is_the_only_holder(word, clause):
        return True
    return not roles.narrows(word, clause)


def _alike(old: Word, new: Word) -> bool:
    if old.shape is Shape.NUMBER:
        return True
    if Shape.PATH in (old.shape, new.shape):
        return {old.shape, new.shape} <= {Shape.PATH, Shape.CODE}
    if old.part is Part.SUBJECT and old.before is new.before is None:
        return True  # a sentence's first word is capitalised whether it is a name or not
    named = [not word.plain or bool(word.families) for word in (old, new)]
    # Tools are often spelled in lower case, so one that we know vouches for the other.
    return all(named) or (any(named) and old.lead in roles.MEANS | {""})


def _numbers_compete(old: Word, new: Word, was: Clause) -> bool:
    if was.negative and old.lead not in ("than", "over", "under", "above", "below"):
        return False
    if roles.is_version(old) and was.verb_key in lexicon.MANY - _ONE_VERSION:
        return False
    if old.unit != new.unit:
        bare = new if old.unit else old
        return not bare.unit and old.text != new.text and not roles.counts(bare)
    same_notation = all((mark in old.key) == (mark in new.key) for mark in "-:")
    return same_notation and {old.lead, new.lead} != {"from", "to"}


def _one_thing(old: Word, new: Word) -> bool:
    """Two spellings of a name, or a value and a more exact one: NYC and New York City, 3.12 and 3.12.1."""
    short, long = sorted((old.text, new.text), key=len)
    if old.shape is Shape.NUMBER:
        return long.startswith(short + ".") and "." in short
    if (old.families and new.families) or Shape.NAME not in (old.shape, new.shape):
        return False
    initials = "".join(part[0] for part in long.split())
    return initials == short or set(short.split()) < set(long.replace("-", " ").split())


def _same_role(old: Word, new: Word) -> bool:
    leads = {old.lead, new.lead}
    if len(leads) == 1 or old.families & new.families:
        return leads != {"from", "to"}
    return leads <= roles.MEANS | {""} or leads <= (roles.PLACES - {"from"}) | {"for", ""}
