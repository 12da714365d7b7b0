"""Whether two words compete for one place in a statement, so that only one of them can hold."""

from afterwit.text.conflicts import lexicon
from afterwit.text.conflicts.clauses import Clause
from afterwit.text.conflicts.words import Part, Shape, Word, is_grammar

_NEGATING_PREFIXES = ("un", "in", "im", "dis", "non", "non-", "ir", "de")
_MEANS = {"with", "using", "via", "by", "through", "as"}
_SCOPES = {"for", "during", "before", "after", "about", "per", "against", "across"}
_PLACES = {"in", "on", "at", "under", "inside", "to", "into", "from"}
_NAMED = (Shape.NAME, Shape.CODE, Shape.PATH)


def opposed(old: Word, new: Word) -> bool:
    if frozenset((old.key, new.key)) in lexicon.OPPOSITES:
        return True
    short, long = sorted((old.text, new.text), key=len)
    return len(short) > 3 and any(
        long.startswith(prefix) and lexicon.stem(long[len(prefix) :]) == lexicon.stem(short)
        for prefix in _NEGATING_PREFIXES
    )


def narrows(word: Word, clause: Clause) -> bool:
    """Whether the word says what the clause is about, or when it holds, and not what it claims."""
    if word.part is Part.CONDITION or (word.part is Part.SUBJECT and clause.has_predicate):
        return True
    if word.shape is Shape.NUMBER:
        return is_label(word)
    if word.lead in _SCOPES:
        return not (
            word.lead == "for" and clause.verb_key in ("work", "schedul") and _follows_verb(word, clause)
        )
    if word.lead == "of":
        return True
    return word.lead in _PLACES and not _is_placed(word, clause)


def is_label(number: Word) -> bool:
    """ "Note 17" and "worker 3" name a thing; "port 80", "Python 3.12" and "3 workers" give a value."""
    before = number.before
    if before is None or number.unit:
        return False
    if before.key in lexicon.MEASURES or before.families or (before.shape in _NAMED and "." in number.key):
        return False
    if before.key in lexicon.LABELS and before.part is not Part.VERB:
        return not _counts(number)
    if is_grammar(before.text) or before.part is Part.VERB:
        return before.text == "#" or (number.lead == "about" and not _counts(number))
    return not (_counts(number) or "." in number.key or before.shape is Shape.NAME)


def _counts(number: Word) -> bool:
    after = number.after
    return (
        after is not None
        and after.plain
        and after.part is Part.REST
        and after.text.endswith("s")
        and (not is_grammar(after.text))
    )


def _is_placed(word: Word, clause: Clause) -> bool:
    if clause.verb_key in lexicon.PLACING or _follows_verb(word, clause):
        return clause.verb_key not in lexicon.MANY or clause.verb_key in lexicon.PLACING
    return word.lead == "to" and clause.verb_key in lexicon.LIGHT


def _follows_verb(word: Word, clause: Clause) -> bool:
    """Nothing but its own phrase stands between the verb and the word: "is on Friday", not "is slow on"."""
    earlier = clause.words[: next(at for at, other in enumerate(clause.words) if other is word)]
    return all(other.part is not Part.REST or other.lead == word.lead for other in earlier)


def compete(old: Word, new: Word, was: Clause, now: Clause) -> bool:
    if (old.shape is Shape.NUMBER) != (new.shape is Shape.NUMBER):
        return bool({"period", "day_parts"} & (old.families | new.families)) and now.news
    if old.part is Part.SUBJECT and new.part is Part.SUBJECT and was.has_predicate:
        return _alike(old, new) and _names_one_holder(old, was) and _names_one_holder(new, now)
    if not (_is_claimed(old, was) and _is_claimed(new, now)):
        return False
    if old.shape is Shape.NUMBER:
        return _same_measure(old, new)
    if not _same_role(old, new, now) or (was.negative and now.negative):
        return False
    if now.news and (now.verb_key not in lexicon.MANY or now.has("instead")) and not now.has("also", "too"):
        return _alike(old, new) or (_has_one_value(old, was) and old.shape is new.shape)
    if old.families & new.families:
        return not _holds_of_many(was, old) and not _holds_of_many(now, new)
    if not (_has_one_value(old, was) and _has_one_value(new, now)):
        return False
    return _alike(old, new) or (_is_attribute(was) and _is_attribute(now)) or old.lead == new.lead == "as"


def _is_claimed(word: Word, clause: Clause) -> bool:
    if word.part is Part.VERB:
        return bool(word.families)
    return not narrows(word, clause) or (word.part is Part.SUBJECT and _names_one_holder(word, clause))


def _alike(old: Word, new: Word) -> bool:
    if old.shape is Shape.NUMBER or new.shape is Shape.NUMBER:
        return old.shape is new.shape and not is_label(old)
    if Shape.PATH in (old.shape, new.shape):
        return old.shape in (Shape.PATH, Shape.CODE) and new.shape in (Shape.PATH, Shape.CODE)
    if old.families & new.families:
        return True
    return any(word.shape in _NAMED or word.families for word in (old, new)) or (
        old.part is Part.SUBJECT and old.before is new.before is None
    )


def _same_measure(old: Word, new: Word) -> bool:
    if old.unit and new.unit:
        return old.unit == new.unit
    return old.text != new.text and ({old.lead, new.lead} != {"from", "to"})


def _same_role(old: Word, new: Word, now: Clause) -> bool:
    if old.lead == new.lead or now.news or old.families & new.families:
        return {old.lead, new.lead} != {"from", "to"} or now.news
    return {old.lead, new.lead} <= _MEANS | {""} or {old.lead, new.lead} <= _PLACES - {"from"} | {"for", ""}


def _holds_of_many(clause: Clause, word: Word) -> bool:
    many = clause.verb_key in lexicon.MANY and not (clause.verb_key in lexicon.PLACING and word.lead)
    return (many and not _has_role(clause)) or clause.has("also", "too", "can") or _is_described(word, clause)


def _is_described(word: Word, clause: Clause) -> bool:
    """In "run the Python tests" the family's word only picks out the tests."""
    after = word.after
    picks = (
        after is not None and after.plain and not is_grammar(after.text) and after.key not in lexicon.KINDS
    )
    chosen = clause.verb_key in lexicon.LIGHT or not clause.verb or word.lead != "" or word.plain
    return picks and not chosen


def _has_role(clause: Clause) -> bool:
    return clause.has("as", "only")


def _has_one_value(word: Word, clause: Clause) -> bool:
    if clause.has("also", "too", "can"):
        return False
    if word.part is Part.SUBJECT:
        return _names_one_holder(word, clause)
    if clause.verb is None:
        indefinite = clause.has("a", "an") and not _is_attribute(clause)
        return (
            clause.has_predicate and _follows_verb(word, clause) and not indefinite and _is_bare(word, clause)
        )
    if word.lead:
        return word.lead in _MEANS | _PLACES | {"for"} and (
            clause.verb_key not in lexicon.MANY or clause.verb_key in lexicon.PLACING or word.lead in _MEANS
        )
    if clause.verb_key in ("use", "prefer", "choos"):
        return any(other.lead in ("for", "as", "to") for other in clause.words)
    return clause.verb_key in lexicon.SINGLE and clause.verb is not None and not clause.verb.text == "calls"


def _is_bare(word: Word, clause: Clause) -> bool:
    """The word is all that follows "is", bar a word for its kind and any later phrase."""
    return all(
        other is word
        or other.part is not Part.REST
        or other.lead != word.lead
        or other.key in lexicon.KINDS
        or other.shape is not Shape.PLAIN
        for other in clause.words
    )


def _is_attribute(clause: Clause) -> bool:
    subject = [word for word in clause.words if word.part is Part.SUBJECT and not word.lead]
    return bool(subject) and (
        subject[-1].key in lexicon.ATTRIBUTES or any(word.key in lexicon.UNIQUE for word in subject)
    )


def _names_one_holder(word: Word, clause: Clause) -> bool:
    """ "Alice is the release manager" and "Python 3.12 is required" leave no room for a second."""
    others = [other for other in clause.words if other.part is Part.SUBJECT and other is not word]
    if word.shape is Shape.NUMBER:
        return (
            len(others) == 1
            and not is_label(word)
            and (clause.verb_key in ("need", "use") or _is_the_one(clause))
        )
    if others or clause.negative:
        return False
    if clause.verb_key in ("own", "maintain", "lead"):
        return True
    return _is_the_one(clause) or (bool(word.families) and clause.verb_key in ("use", "handl", "manag"))


def _is_the_one(clause: Clause) -> bool:
    rest = [word for word in clause.words if word.part is Part.REST]
    definite = any(
        token.text in ("the", "our", "my")
        and token.part is Part.REST
        and token.before is not None
        and token.before.text in ("is", "now")
        for token in clause.tokens
    )
    return clause.verb is None and definite and bool(rest)
