"""Compares one clause of an older statement with one of a newer, by each way of contradicting it."""

from dataclasses import replace

from afterwit.text.conflicts import lexicon, order, rivals
from afterwit.text.conflicts.clauses import Clause
from afterwit.text.conflicts.difference import Difference, Verdict, settle
from afterwit.text.conflicts.roles import MEANS, is_attribute, narrows
from afterwit.text.conflicts.words import Part, Shape, Word

_MEANINGFUL_LIGHT_VERBS = lexicon.keys("allow require try add start")
_HOME_OR_WORK = lexicon.keys("live work")
_LONGEST_REARRANGED = 6
_MOST_WORDS_GIVEN_UP = 3


def judge(was: Clause, now: Clause) -> Verdict:
    if was.negative_condition != now.negative_condition:
        return Verdict.APART
    difference = Difference.between(was, now)
    for rule in (_by_rejection, _by_order, _by_opposite, _by_value, _by_negation):
        if verdict := rule(difference):
            return verdict
    if not difference.lost and not difference.gained and difference.shared:
        return Verdict.AGREES if _says_the_same(was, now) else Verdict.OVERLAPS
    return Verdict.APART if difference.is_of_topic() else Verdict.OVERLAPS


def _says_the_same(was: Clause, now: Clause) -> bool:
    if _manner(was) != _manner(now):
        return False
    common = was.keys & now.keys
    old, new = ([(w.key, w.unit, w.lead, w.part) for w in c.words if w.key in common] for c in (was, now))
    if [word[:2] for word in old] == [word[:2] for word in new]:
        return True
    # With each preposition used once, it says who does what however the phrases are ordered.
    leads = [token.text for token in was.tokens if token.text in lexicon.PREPOSITIONS]
    return set(old) == set(new) and len(set(leads)) == len(leads) and len(old) <= _LONGEST_REARRANGED


def _manner(clause: Clause) -> tuple[object, ...]:
    qualifiers = {token.text for token in clause.tokens} & lexicon.QUALIFIERS
    rejected = {word.key for word in clause.rejected}
    return clause.negative, qualifiers, clause.keys & _MEANINGFUL_LIGHT_VERBS, rejected


def _by_rejection(difference: Difference) -> Verdict | None:
    """One clause rules out what the other asserts: "pnpm instead of npm" against "use npm"."""
    was, now = difference.was, difference.now
    dropped = _ruled_out(difference.lost, was, by=now)
    revived = _ruled_out(difference.gained, now, by=was)
    if not dropped and not revived:
        return None
    if was.negative or now.negative:
        return Verdict.OVERLAPS
    is_about_it = any(word.part is Part.SUBJECT for word in dropped) and was.verb_key not in ("use", "")
    if is_about_it and not revived:  # "npm install needs a proxy" stays true of npm
        return Verdict.MAY_CLASH
    rest = difference.without(*dropped, *revived)
    # What takes the place of the rejected thing is no further difference.
    lost = [word for word in rest.lost if not revived or narrows(word, was)]
    gained = [word for word in rest.gained if not dropped or narrows(word, now) or word.part is Part.VERB]
    gained = [word for word in gained if word.lead not in {other.lead for other in dropped} - {""}]
    verdict = settle(replace(rest, lost=lost, gained=gained))
    outright = (
        any(not word.plain or word.families for word in dropped)
        and not gained
        and len(lost) <= _MOST_WORDS_GIVEN_UP
        and not was.episode
    )
    return Verdict.CLASHES if outright and verdict is not Verdict.APART else verdict


def _ruled_out(words: list[Word], clause: Clause, by: Clause) -> list[Word]:
    rejected = {word.key for word in by.rejected} - by.keys - lexicon.LIGHT
    found = [word for word in words if word.key in rejected and word.part is not Part.CONDITION]
    named = {word.key for word in by.rejected if not word.plain or word.families} - by.keys
    enough = named <= clause.keys if named else len(found) * 2 > len(rejected)
    return found if enough or any(word.families for word in found) else []


def _by_order(difference: Difference) -> Verdict | None:
    """Both say what comes first: "lint before tests", "lint after tests"."""
    was, now = difference.was, difference.now
    turned = order.reversed_sequence(was, now)
    if turned is None or (difference.lost and difference.gained):
        return None
    if was.negative != now.negative:
        return Verdict.OVERLAPS if turned else None
    return settle(difference) if turned else None


def _by_opposite(difference: Difference) -> Verdict | None:
    was, now = difference.was, difference.now
    old_words = [word for word in was.words if word.key not in now.keys]
    new_words = [word for word in now.words if word.key not in was.keys]
    pairs = [(old, new) for old in old_words for new in new_words if rivals.opposed(old, new)]
    if not pairs or narrows(pairs[0][0], was) or narrows(pairs[0][1], now):
        return None
    if rivals.undo_each_other(*pairs[0]):
        return Verdict.OVERLAPS
    # A second opposite, a negation or swapped sides turns the meaning back.
    if len(pairs) > 1 or was.negative or now.negative or _compared_with(was) != _compared_with(now):
        return Verdict.OVERLAPS
    return settle(difference.without(*pairs[0])) if difference.shared or not was.verb else None


def _compared_with(clause: Clause) -> set[str]:
    return {word.key for word in clause.words if word.lead == "than"}


def _by_value(difference: Difference) -> Verdict | None:
    was, now = difference.was, difference.now
    if was.negative != now.negative:
        return None
    verdicts = {
        _settle_value(difference, old, new)
        for old in difference.lost
        for new in difference.gained
        if rivals.compete(old, new, was, now)
    }
    return next((verdict for verdict in Verdict if verdict in verdicts), None)


def _settle_value(difference: Difference, old: Word, new: Word) -> Verdict:
    was, now = difference.was, difference.now
    has_moved = was.verb_key in _HOME_OR_WORK and now.news and old.shape is new.shape is Shape.NAME
    if not (difference.shared or old.families & new.families or has_moved):
        return Verdict.APART
    if old.lead in MEANS and _do_different_things(was, now):
        return Verdict.MAY_CLASH
    rest = difference.without(old, new)
    if old.shape is not Shape.NUMBER and (now.news or is_attribute(was)):
        rest = rest.without(*_beside(old, rest.lost), *_beside(new, rest.gained))
    # "On Monday at ten" and "on Friday at two" change one appointment.
    is_appointment = bool(old.families & {"weekdays", "months"}) and len(rest.lost) == len(rest.gained) == 1
    if is_appointment and rivals.compete(rest.lost[0], rest.gained[0], was, now):
        rest = replace(rest, lost=[], gained=[])
    return settle(rest)


def _do_different_things(was: Clause, now: Clause) -> bool:
    """Each has its own means: "start the server with `make up`", "restart the server with `make again`"."""
    verbs = {was.verb_key, now.verb_key}
    return len(verbs) > 1 and verbs.isdisjoint({"", "use"}) and not now.news


def _beside(word: Word, words: list[Word]) -> list[Word]:
    return [other for other in words if other in (word.before, word.after) and other.part is Part.REST]


def _by_negation(difference: Difference) -> Verdict | None:
    was, now = difference.was, difference.now
    if was.negative == now.negative or not difference.shared:
        return None
    sides = [(was, difference.lost), (now, difference.gained)]
    (denier, denied), (asserter, asserted) = sides if was.negative else reversed(sides)
    # A denial reaches only what it names: "do not use npm" leaves "use pnpm" alone.
    if asserter.verb_key == "prefer":
        denied = [word for word in denied if word.key != "like"]
    if any(not narrows(word, denier) and word.key not in lexicon.KINDS for word in denied):
        return Verdict.APART if asserted else Verdict.MAY_CLASH
    gives_up = denier is now and now.news and now.verb_key in lexicon.LIGHT
    if not gives_up and any(_may_deny(word, asserter, denier) for word in asserted):
        return Verdict.OVERLAPS
    lost, gained = (denied, asserted) if was.negative else (asserted, denied)
    return settle(replace(difference, lost=lost, gained=gained))


def _may_deny(word: Word, asserter: Clause, denier: Clause) -> bool:
    """A predicate other than the denied one may itself deny: "is frowned upon", "is a bad idea"."""
    if word.part is Part.VERB:
        return lexicon.stem(word.text) not in lexicon.VERBS or denier.verb_key not in lexicon.LIGHT
    same_verb = asserter.verb and (asserter.verb_key == denier.verb_key or asserter.verb_key in lexicon.LIGHT)
    return word.part is Part.REST and not word.lead and not same_verb
