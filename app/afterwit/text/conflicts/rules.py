"""Compares one clause of an older statement with one of a newer."""

from dataclasses import dataclass
from enum import Enum, auto

from afterwit.text.conflicts import lexicon, order, rivals
from afterwit.text.conflicts.clauses import Clause
from afterwit.text.conflicts.words import Part, Shape, Word


class Verdict(Enum):
    AGREES = auto()
    CLASHES = auto()
    MAY_CLASH = auto()
    OVERLAPS = auto()  # one says more than the other, or says it in other words
    APART = auto()  # they are about different things


@dataclass(frozen=True)
class Difference:
    """Two clauses, and the words that only one of them has."""

    was: Clause
    now: Clause
    lost: list[Word]
    gained: list[Word]

    @property
    def shared(self) -> set[str]:
        return (self.was.keys & self.now.keys) - lexicon.LIGHT

    def without(self, *words: Word) -> "Difference":
        """Also drops what only goes with those words: a version, the rest of a name, its kind."""

        def stays(word: Word) -> bool:
            if any(word is other for other in words):
                return False
            beside = any(other is word.before or other is word.after for other in words)
            return not (beside and word.shape in (Shape.NUMBER, Shape.NAME) and word.part is not Part.SUBJECT)

        return Difference(
            self.was, self.now, list(filter(stays, self.lost)), list(filter(stays, self.gained))
        )


def judge(was: Clause, now: Clause) -> Verdict:
    difference = Difference(was, now, _only_in(was, now), _only_in(now, was))
    if was.negative_condition != now.negative_condition:
        return Verdict.APART
    for rule in (_by_rejection, _by_order, _by_opposite, _by_value, _by_negation):
        if verdict := rule(difference):
            return verdict
    if not difference.lost and not difference.gained and difference.shared:
        return Verdict.AGREES if _says_the_same(was, now) else Verdict.OVERLAPS
    return Verdict.APART if _about_different_things(difference) else Verdict.OVERLAPS


def _only_in(clause: Clause, other: Clause) -> list[Word]:
    known = other.keys
    return [word for word in clause.words if word.key not in known and not _is_light(word, other)]


def _is_light(word: Word, other: Clause) -> bool:
    if not word.plain:
        return False
    if word.key in lexicon.LIGHT:
        return word.part is not Part.SUBJECT
    vague = other.verb is None or other.verb_key in lexicon.LIGHT
    return word.part is Part.VERB and word.key in ("live", "run") and vague


def _says_the_same(was: Clause, now: Clause) -> bool:
    def qualifiers(clause: Clause) -> set[str]:
        return {token.text for token in clause.tokens if token.text in lexicon.QUALIFIERS} | (
            clause.keys & {"allow", "need", "tri", "add", "start"}
        )

    def shared(clause: Clause) -> list[Word]:
        return [word for word in clause.words if word.key in was.keys & now.keys]

    def roles(clause: Clause) -> set[tuple[object, ...]]:
        return {
            (word.key, word.lead, word.part, word.shape is Shape.NUMBER and word.unit)
            for word in shared(clause)
        }

    in_order = [(w.key, w.unit) for w in shared(was)] == [(w.key, w.unit) for w in shared(now)]
    leads = [token.text for token in was.tokens if token.text in lexicon.PREPOSITIONS]
    # With each preposition used once, the roles say who does what however the phrases are ordered.
    rearranged = roles(was) == roles(now) and len(set(leads)) == len(leads) and len(was.words) <= 6
    return (
        (in_order or rearranged)
        and was.negative == now.negative
        and qualifiers(was) == qualifiers(now)
        and {word.key for word in was.rejected} == {word.key for word in now.rejected}
    )


def _about_different_things(difference: Difference) -> bool:
    was, now = difference.was, difference.now
    if not difference.shared:
        return True
    return any(rivals.narrows(word, was) or not word.plain for word in difference.lost) and any(
        rivals.narrows(word, now) or not word.plain for word in difference.gained
    )


def _settle(rest: Difference) -> Verdict:
    """Two clauses disagree on one point. They clash if what else differs leaves them about one thing."""
    was, now = rest.was, rest.now
    lost = [word for word in rest.lost if not _names_a_kind(word, rest.gained)]
    gained = [word for word in rest.gained if not _names_a_kind(word, rest.lost)]
    old_scope = [word for word in lost if rivals.narrows(word, was)]
    new_scope = [word for word in gained if rivals.narrows(word, now)]
    if old_scope and new_scope:
        return Verdict.APART
    if was.episode and not now.replaces and (now.episode or not now.news):
        return Verdict.APART
    if not lost and not gained:
        return Verdict.CLASHES
    if any(not word.plain for word in lost) and any(not word.plain for word in gained):
        return Verdict.APART
    if len(was.words) > rivals.LONGEST_REWORDED or (was.replaces and now.replaces and lost and gained):
        return Verdict.MAY_CLASH
    if now.news:
        new_subject = any(word.part is Part.SUBJECT for word in new_scope)
        fits = len(lost) <= len(rest.shared) + 2 and len(gained) <= len(rest.shared) + 3
        alone = new_subject and not any(word.part is Part.SUBJECT for word in was.words) and not rest.shared
        return (
            Verdict.CLASHES
            if fits and not alone and not _changes_topic(lost, gained, rest)
            else Verdict.MAY_CLASH
        )
    if new_scope or (lost and gained) or any(word.part is not Part.REST for word in old_scope):
        return Verdict.MAY_CLASH if len(lost + gained) <= len(rest.shared) else Verdict.OVERLAPS
    return Verdict.CLASHES if len(lost + gained) <= max(len(rest.shared) // 2, 1) else Verdict.MAY_CLASH


def _changes_topic(lost: list[Word], gained: list[Word], rest: Difference) -> bool:
    """The older clause has a subject, or an object, of which the newer knows nothing."""
    nouns_lost = [word for word in lost if word.part is not Part.VERB]
    nouns_gained = [word for word in gained if word.part is not Part.VERB]
    subject_lost = any(word.part is Part.SUBJECT for word in lost)
    return bool(nouns_lost and nouns_gained and (subject_lost or len(rest.shared) < 2))


def _names_a_kind(word: Word, others: list[Word]) -> bool:
    """ "On port 80" adds nothing to "on 80", unless the other clause has something in its place."""
    return word.plain and word.key in lexicon.KINDS and all(other.part is Part.VERB for other in others)


def _by_rejection(difference: Difference) -> Verdict | None:
    """One clause rules out what the other asserts: "pnpm instead of npm" against "use npm"."""
    was, now = difference.was, difference.now
    dropped = _ruled_out(difference.lost, was, now)
    revived = _ruled_out(difference.gained, now, was)
    if not dropped and not revived:
        return None
    if was.negative or now.negative:
        return Verdict.OVERLAPS
    if any(word.part is Part.SUBJECT and was.verb_key not in ("use", "") for word in dropped) and not revived:
        return Verdict.MAY_CLASH
    rest = difference.without(*dropped, *revived)
    lost = [word for word in rest.lost if not revived or rivals.narrows(word, was)]
    gained = [
        word for word in rest.gained if not dropped or rivals.narrows(word, now) or word.part is Part.VERB
    ]
    gained = [word for word in gained if not any(word.lead == other.lead and word.lead for other in dropped)]
    verdict = _settle(Difference(was, now, lost, gained))
    if verdict is not Verdict.APART and dropped and not gained and len(lost) <= 3 and not was.episode:
        return Verdict.CLASHES
    return verdict


def _ruled_out(words: list[Word], clause: Clause, other: Clause) -> list[Word]:
    rejected = {word.key for word in other.rejected} - other.keys - lexicon.LIGHT
    found = [word for word in words if word.key in rejected and word.part is not Part.CONDITION]
    named = {word.key for word in other.rejected if not word.plain or word.families} - other.keys
    enough = named <= clause.keys if named else len(found) * 2 > len(rejected)
    return found if enough or any(word.families for word in found) else []


def _by_order(difference: Difference) -> Verdict | None:
    was, now = difference.was, difference.now
    turned = order.reversed_sequence(was, now)
    if turned is not None and not (difference.lost and difference.gained):
        if turned != (was.negative != now.negative):
            return _settle(difference) if turned or order.sequence(was) == order.sequence(now) else None
        return Verdict.OVERLAPS if turned or difference.lost or difference.gained else None
    return None


def _by_opposite(difference: Difference) -> Verdict | None:
    was, now = difference.was, difference.now
    pairs = [
        (old, new)
        for old in was.words
        for new in now.words
        if old.key not in now.keys and new.key not in was.keys and rivals.opposed(old, new)
    ]
    if not pairs:
        return None
    old, new = pairs[0]
    if rivals.narrows(old, was) or rivals.narrows(new, now):
        return None
    turned = len(pairs) > 1 or was.negative or now.negative
    if turned or (was.has("than") and _sides_swapped(was, now)):
        return Verdict.OVERLAPS
    return _settle(difference.without(old, new)) if difference.shared or not was.verb else None


def _sides_swapped(was: Clause, now: Clause) -> bool:
    return {w.key for w in was.words if w.lead == "than"} != {w.key for w in now.words if w.lead == "than"}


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
    kindred = bool(old.families & new.families)
    placed = difference.was.verb_key in ("live", "work") and old.shape is new.shape is Shape.NAME
    if not difference.shared and not kindred and not (placed and difference.now.news):
        return Verdict.APART
    rest = difference.without(old, new)
    if difference.now.news or rivals.is_attribute(difference.was):
        rest = rest.without(*_phrase_of(old, rest.lost), *_phrase_of(new, rest.gained))
    if len(rest.lost) == len(rest.gained) == 1 and _is_moment(old) != _is_moment(rest.lost[0]):
        # "On Monday at ten" and "on Friday at two" change one appointment.
        if rivals.compete(rest.lost[0], rest.gained[0], rest.was, rest.now):
            rest = rest.without(*rest.lost, *rest.gained)
    return _settle(rest)


def _phrase_of(word: Word, words: list[Word]) -> list[Word]:
    beside = [other for other in words if other is word.before or other is word.after]
    return [
        other for other in beside if other.part is word.part is Part.REST and word.shape is not Shape.NUMBER
    ]


def _is_moment(word: Word) -> bool:
    return bool(word.families & {"weekdays", "months"})


def _by_negation(difference: Difference) -> Verdict | None:
    was, now = difference.was, difference.now
    if was.negative == now.negative or not difference.shared:
        return None
    denied, other = (
        (difference.lost, difference.gained) if was.negative else (difference.gained, difference.lost)
    )
    denier = was if was.negative else now
    # A denial reaches only what it names: "do not use npm" leaves "use pnpm" alone.
    if any(not rivals.narrows(word, denier) and word.key not in lexicon.KINDS for word in denied):
        return Verdict.APART if other else Verdict.MAY_CLASH
    # A predicate that we do not know may itself deny: "is frowned upon", "is a bad idea".
    asserter = now if was.negative else was
    if any(
        (word.part is Part.VERB and lexicon.stem(word.text) not in lexicon.VERBS)
        or (not asserter.verb and word.part is Part.REST and not word.lead)
        for word in other
    ):
        if not (denier is now and now.news and now.verb_key in lexicon.LIGHT):
            return Verdict.OVERLAPS
    if any(word.part is Part.VERB for word in other) and denier.verb_key not in lexicon.LIGHT:
        return Verdict.OVERLAPS
    return _settle(difference)
