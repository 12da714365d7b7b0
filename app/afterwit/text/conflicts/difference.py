"""What two clauses do not share, and whether that leaves them about one thing."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from afterwit.text.conflicts import lexicon
from afterwit.text.conflicts.clauses import Clause
from afterwit.text.conflicts.rivals import LONGEST_REWORDED
from afterwit.text.conflicts.roles import narrows
from afterwit.text.conflicts.words import Part, Shape, Word

_VAGUE_PLACING = lexicon.keys("live run")


class Verdict(Enum):
    AGREES = auto()
    CLASHES = auto()
    MAY_CLASH = auto()
    OVERLAPS = auto()  # one says more than the other, or says it in other words
    APART = auto()  # they are about different things


@dataclass(frozen=True)
class Difference:
    was: Clause
    now: Clause
    lost: list[Word]  # only in the older
    gained: list[Word]  # only in the newer

    @classmethod
    def between(cls, was: Clause, now: Clause) -> Self:
        return cls(was, now, _only_in(was, now), _only_in(now, was))

    @property
    def shared(self) -> set[str]:
        return (self.was.keys & self.now.keys) - lexicon.LIGHT

    def without(self, *words: Word) -> Self:
        """Also drops what only goes with those words: a version, the rest of a name."""

        def stays(word: Word) -> bool:
            beside = word.before in words or word.after in words
            belongs = beside and word.shape in (Shape.NUMBER, Shape.NAME) and word.part is not Part.SUBJECT
            return word not in words and not belongs

        return replace(self, lost=list(filter(stays, self.lost)), gained=list(filter(stays, self.gained)))

    def is_of_topic(self) -> bool:
        """Each clause names something of its own, or they have nothing in common."""
        sides = ((self.lost, self.was), (self.gained, self.now))
        return not self.shared or all(
            any(narrows(word, clause) or not word.plain for word in words) for words, clause in sides
        )


def _only_in(clause: Clause, other: Clause) -> list[Word]:
    known = other.keys
    return [word for word in clause.words if word.key not in known and not _is_light(word, other)]


def _is_light(word: Word, other: Clause) -> bool:
    if word.plain and word.key in lexicon.LIGHT:
        return word.part is not Part.SUBJECT
    vague = other.verb is None or other.verb_key in lexicon.LIGHT
    return word.part is Part.VERB and word.key in _VAGUE_PLACING and vague


def settle(rest: Difference) -> Verdict:
    """Two clauses disagree on one point, and `rest` is all else in which they differ."""
    was, now = rest.was, rest.now
    lost, gained = _without_kinds(rest.lost, rest.gained), _without_kinds(rest.gained, rest.lost)
    old_scope = [word for word in lost if narrows(word, was)]
    new_scope = [word for word in gained if narrows(word, now)]
    other_names = not all(word.plain for word in lost) and not all(word.plain for word in gained)
    is_history = was.episode and not now.replaces and (now.episode or not now.news)
    if (old_scope and new_scope) or other_names or is_history:
        return Verdict.APART
    if not lost and not gained:
        return Verdict.CLASHES
    if len(was.words) > LONGEST_REWORDED or (was.replaces and now.replaces and lost and gained):
        return Verdict.MAY_CLASH
    if now.news:
        return Verdict.CLASHES if _updates(replace(rest, lost=lost, gained=gained)) else Verdict.MAY_CLASH
    extra, shared = len(lost + gained), len(rest.shared)
    if new_scope or (lost and gained) or any(word.part is not Part.REST for word in old_scope):
        return Verdict.MAY_CLASH if extra <= shared else Verdict.OVERLAPS
    return Verdict.CLASHES if extra <= max(shared // 2, 1) else Verdict.MAY_CLASH


def _without_kinds(words: list[Word], others: list[Word]) -> list[Word]:
    """The "port" of "on port 80" adds nothing, unless the other clause has something in its place."""
    if any(other.part is not Part.VERB for other in others):
        return words
    return [word for word in words if not (word.plain and word.key in lexicon.KINDS)]


def _updates(rest: Difference) -> bool:
    """A clause that announces a change may be worded freely, so long as it keeps to the topic."""
    shared = len(rest.shared)
    if len(rest.lost) > shared + 2 or len(rest.gained) > shared + 3:
        return False
    lost, gained = ({word.part for word in words} - {Part.VERB} for words in (rest.lost, rest.gained))
    if Part.SUBJECT in gained and not shared:  # "I live in Berlin", "my parents moved to Lisbon"
        return False
    return not (lost and gained and (Part.SUBJECT in lost or shared < 2))
