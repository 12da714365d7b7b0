"""Whether two words compete for one place in a statement, so that only one of them can hold."""

from afterwit.text.conflicts import lexicon
from afterwit.text.conflicts.clauses import Clause
from afterwit.text.conflicts.words import Part, Shape, Word, is_grammar

_NEGATING_PREFIXES = ("un", "in", "im", "dis", "non", "non-", "ir", "de")
_MEANS = {"with", "using", "via", "by", "through", "as"}
_SCOPES = {"for", "during", "before", "after", "about", "per", "against", "across"}
_PLACES = {"in", "on", "at", "under", "inside", "to", "into", "from"}
_NAMED = (Shape.NAME, Shape.CODE, Shape.PATH)

LONGEST_REWORDED = 12  # words; in a longer clause, a second difference is too likely to be what matters


def opposed(old: Word, new: Word) -> bool:
    if frozenset((old.key, new.key)) in lexicon.OPPOSITES:
        return True
    short, long = sorted((old.text, new.text), key=len)
    compound = short[: short.rfind("-") + 1]  # "case-sensitive"
    if long.startswith(compound):
        short, long = short[len(compound) :], long[len(compound) :]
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
    before, after = number.before, number.after
    if after and after.key in ("error", "answer", "status") and len(number.key) == 3:
        return True
    if before is None or number.unit:
        return False
    if (
        before.key in lexicon.MEASURES
        or before.families
        or (before.shape is Shape.CODE and before.part is Part.REST)
    ):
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
    if clause.verb_key in lexicon.PLACING:
        return True
    if clause.verb_key in lexicon.MANY:
        return False
    return _follows_verb(word, clause) or (word.lead == "to" and clause.replaces)


def _follows_verb(word: Word, clause: Clause) -> bool:
    """Nothing but its own phrase stands between the verb and the word: "is on Friday", not "is slow on"."""
    earlier = clause.words[: next(at for at, other in enumerate(clause.words) if other is word)]
    return all(other.part is not Part.REST or other.lead == word.lead for other in earlier)


def compete(old: Word, new: Word, was: Clause, now: Clause) -> bool:
    if (old.shape is Shape.NUMBER) != (new.shape is Shape.NUMBER) or _one_thing(old, new):
        return False
    if old.part is Part.SUBJECT and new.part is Part.SUBJECT and was.has_predicate:
        return _alike(old, new) and _names_one_holder(old, was) and _names_one_holder(new, now)
    if not (_is_claimed(old, was) and _is_claimed(new, now)):
        return False
    if old.shape is Shape.NUMBER:
        return _same_measure(old, new)
    if not _same_role(old, new, now) or (was.negative and now.negative) or now.has("also", "too", "can"):
        return False
    if old.families & new.families:
        return now.replaces or not (_holds_of_many(was, old) or _holds_of_many(now, new))
    if len(was.words) > LONGEST_REWORDED and not old.shape is new.shape is Shape.PATH:
        return False
    if _has_one_value(old, was) and (_has_one_value(new, now) or now.replaces):
        plain_values = is_attribute(was) or now.replaces or (old.lead == new.lead and old.lead in _MEANS)
        return _alike(old, new) or (plain_values and Shape.PATH not in (old.shape, new.shape))
    # Nothing says that there is room for one only, but the newer clause says that something changed.
    unrelated = bool(old.families and new.families) or (
        not now.replaces and bool(old.families | new.families)
    )
    changed = now.replaces or (now.news and was.verb_key == now.verb_key and was.verb_key not in lexicon.MANY)
    return changed and not unrelated and _alike(old, new)


def _is_claimed(word: Word, clause: Clause) -> bool:
    if word.part is Part.VERB:
        return bool(word.families)
    return not narrows(word, clause) or (word.part is Part.SUBJECT and _names_one_holder(word, clause))


def _alike(old: Word, new: Word) -> bool:
    if old.shape is Shape.NUMBER:
        return not is_label(old)
    if Shape.PATH in (old.shape, new.shape):
        return {old.shape, new.shape} <= {Shape.PATH, Shape.CODE}
    if old.part is Part.SUBJECT and old.before is new.before is None:
        return True  # a sentence's first word is capitalised whether it is a name or not
    named = [word.shape in _NAMED or bool(word.families) for word in (old, new)]
    # Tools are often spelled in lower case, so one that we know vouches for the other.
    return all(named) or (any(named) and old.lead in _MEANS | {""})


def _same_measure(old: Word, new: Word) -> bool:
    if old.unit != new.unit:
        return not (old.unit and new.unit) and old.text != new.text and not _counts(new if old.unit else old)
    same_notation = all((mark in old.key) == (mark in new.key) for mark in "-:")
    return same_notation and {old.lead, new.lead} != {"from", "to"}


def _one_thing(old: Word, new: Word) -> bool:
    """Two spellings of a name, or a value and a more exact one: "NYC" and "New York City", 3.12 and 3.12.1."""
    short, long = sorted((old.text, new.text), key=len)
    if old.shape is Shape.NUMBER:
        return long.startswith(short + ".") and "." in short
    if old.families and new.families or Shape.NAME not in (old.shape, new.shape):
        return False
    initials = "".join(part[0] for part in long.split())
    return initials == short or set(short.split()) < set(long.replace("-", " ").split())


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
    if word.part is Part.SUBJECT:
        return _names_one_holder(word, clause)
    if clause.verb is None:
        indefinite = clause.has("a", "an") and not is_attribute(clause)
        bare = _is_bare(word, clause) or is_attribute(clause)
        return clause.has_predicate and _follows_verb(word, clause) and not indefinite and bare
    if word.lead:
        placed = clause.verb_key in lexicon.PLACING or clause.replaces
        return (
            word.lead in _MEANS
            and clause.verb_key not in lexicon.MANY - lexicon.PLACING
            or (word.lead in _PLACES | {"for"} and placed)
        )
    if clause.verb_key in ("use", "prefer", "choos"):
        return any(other.lead in ("for", "as", "to") for other in clause.words)
    return clause.verb_key in lexicon.SINGLE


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


def is_attribute(clause: Clause) -> bool:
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
