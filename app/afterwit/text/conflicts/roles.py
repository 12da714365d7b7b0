"""What a word does in its clause: it says what the clause is about, or it is what the clause claims."""

from afterwit.text.conflicts import lexicon
from afterwit.text.conflicts.clauses import Clause
from afterwit.text.conflicts.words import Part, Shape, Word, is_grammar

MEANS = {"with", "using", "via", "by", "through", "as"}
PLACES = {"in", "on", "at", "under", "inside", "to", "into", "from"}
_SCOPES = {"for", "during", "before", "after", "about", "per", "against", "across", "of"}
_PLACED_BY_FOR = lexicon.keys("work schedule")
_CHOOSING = lexicon.keys("use prefer choose")
_DEMANDING = lexicon.keys("require use")
_HOLDING = lexicon.keys("own maintain lead")
_SERVING = lexicon.keys("use handle manage")
_IDENTIFYING = lexicon.keys("id number address email handle username")
_CODED = lexicon.keys("error response status")


def narrows(word: Word, clause: Clause) -> bool:
    """Whether the word says what the clause is about, or when it holds, and not what it claims."""
    if word.part is Part.CONDITION or (word.part is Part.SUBJECT and clause.has_predicate):
        return True
    if word.shape is Shape.NUMBER:
        return is_label(word)
    if word.lead == "for" and clause.verb_key in _PLACED_BY_FOR:
        return not _follows_verb(word, clause)
    return word.lead in _SCOPES or (word.lead in PLACES and not _is_placed(word, clause))


def is_label(number: Word) -> bool:
    """A number names a thing in "note 17" and "worker 3", and is a value in "port 80" and "3 workers"."""
    before, after = number.before, number.after
    if after and after.key in _CODED and len(number.key) == 3:
        return True
    if before is None or number.unit or before.key in lexicon.MEASURES or is_version(number):
        return False
    if before.key in lexicon.LABELS and before.part is not Part.VERB:
        return not counts(number)
    if is_grammar(before.text) or before.part is Part.VERB:
        return before.text == "#" or (number.lead == "about" and not counts(number))
    return not (counts(number) or "." in number.key or before.shape is Shape.NAME)


def is_version(number: Word) -> bool:
    before = number.before
    if before is None or number.unit:
        return False
    return bool(before.families) or (before.shape is Shape.CODE and before.part is Part.REST)


def counts(number: Word) -> bool:
    after = number.after
    if after is None or not after.plain or is_grammar(after.text):
        return False
    return after.part is Part.REST and after.text.endswith("s")


def _is_placed(word: Word, clause: Clause) -> bool:
    if clause.verb_key in lexicon.PLACING:
        return True
    if clause.verb_key in lexicon.MANY:
        return False
    return _follows_verb(word, clause) or (word.lead == "to" and clause.replaces)


def _follows_verb(word: Word, clause: Clause) -> bool:
    """Nothing but its own phrase stands between the verb and the word: "is on Friday", not "is slow on"."""
    earlier = clause.words[: clause.words.index(word)]
    return all(other.part is not Part.REST or other.lead == word.lead for other in earlier)


def is_one_of_many(word: Word, clause: Clause) -> bool:
    """One can like, support or speak many things; and "run the Python tests" only picks out the tests."""
    placed = clause.verb_key in lexicon.PLACING and bool(word.lead)
    if clause.verb_key in lexicon.MANY and not placed and not clause.has("as", "only"):
        return True
    if word.plain or word.lead or not clause.verb or clause.verb_key in lexicon.LIGHT:
        return False
    after = word.after
    return after is not None and after.plain and not is_grammar(after.text) and after.key not in lexicon.KINDS


def is_the_only_value(word: Word, clause: Clause) -> bool:
    """Whether the clause has room for one thing only where the word stands."""
    if word.part is Part.SUBJECT:
        return is_the_only_holder(word, clause)
    named_by = word.before.key if word.before else ""
    if not word.plain and named_by in _IDENTIFYING and clause.has("my", "our"):  # "my VAT ID DE123"
        return True
    if clause.verb is None:
        is_all_that_follows = not clause.has("a", "an") and _stands_alone(word, clause)
        if not (is_all_that_follows or is_attribute(clause)):
            return False
        return clause.has_predicate and _follows_verb(word, clause)
    placed = clause.verb_key in lexicon.PLACING
    if word.lead in MEANS:
        return placed or clause.verb_key not in lexicon.MANY
    if word.lead:
        return word.lead in PLACES | {"for"} and (placed or clause.replaces)
    if clause.verb_key in _CHOOSING:
        return any(other.lead in ("for", "as", "to") for other in clause.words)
    return clause.verb_key in lexicon.SINGLE


def _stands_alone(word: Word, clause: Clause) -> bool:
    phrase = [other for other in clause.words if other.part is Part.REST and other.lead == word.lead]
    return all(other is word or other.key in lexicon.KINDS or not other.plain for other in phrase)


def is_attribute(clause: Clause) -> bool:
    """Its subject has one value at a time: "the default branch", "my name"."""
    subject = [word.key for word in clause.words if word.part is Part.SUBJECT and not word.lead]
    return bool(subject) and (subject[-1] in lexicon.ATTRIBUTES or not lexicon.UNIQUE.isdisjoint(subject))


def is_the_only_holder(word: Word, clause: Clause) -> bool:
    """Neither "Alice is the release manager" nor "Python 3.12 is required" leaves room for a second."""
    others = [other for other in clause.words if other.part is Part.SUBJECT and other is not word]
    if word.shape is Shape.NUMBER:
        is_value = len(others) == 1 and not is_label(word)
        return is_value and (clause.verb_key in _DEMANDING or _says_is_the(clause))
    if others or clause.negative:
        return False
    is_tool = bool(word.families) and clause.verb_key in _SERVING
    return is_tool or clause.verb_key in _HOLDING or _says_is_the(clause)


def _says_is_the(clause: Clause) -> bool:
    return clause.verb is None and any(
        token.text in ("is", "now") and token.after is not None and token.after.text in ("the", "our", "my")
        for token in clause.tokens
    )
