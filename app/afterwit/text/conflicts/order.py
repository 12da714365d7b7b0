"""Whether two clauses put the same things in opposite places."""

from collections.abc import Iterator
from itertools import combinations

from afterwit.text.conflicts import lexicon
from afterwit.text.conflicts.clauses import Clause
from afterwit.text.conflicts.rivals import opposed
from afterwit.text.conflicts.words import Shape, Word, is_grammar, split

Span = tuple[int, int]

_SEQUENCE = {"before": True, "then": True, "precedes": True, "after": False}  # whether the left comes first
_SYMMETRIC = lexicon.keys(
    "marry meet equal match border know name alias together along include conflict compatible same similar "
    "merge versus vs"
)
_DIRECTED = lexicon.PREPOSITIONS - {"with", "as", "near", "between", "against", "of", "in", "at", "on"} | {
    "instead-of"
}
_TURNING = lexicon.NEGATORS | {"by", "before", "after"}
_SKIPPED = lexicon.DETERMINERS | lexicon.NEWS | lexicon.HEDGES | (lexicon.FILLERS - {"and", "or", "at"})
_LONGEST_EXCHANGE = 5
_NEIGHBOURS_KEPT = 3
_WORDS_FOR_EACH_REWORDING = 5


def _sequence(clause: Clause) -> tuple[set[str], set[str]] | None:
    """What comes first and what comes second, if the clause says so."""
    pivots = [at for at, token in enumerate(clause.tokens) if token.text in _SEQUENCE]
    if len(pivots) != 1:
        return None
    (at,) = pivots
    pivot, left, right = clause.tokens[at], clause.tokens[:at], clause.tokens[at + 1 :]
    if not _keys(left):  # "Before deploying, run the tests"
        comma = next((index for index, token in enumerate(right) if token.text == ","), 0)
        left, right = right[comma:], right[:comma]
    forward = _SEQUENCE[pivot.text]
    return (_keys(left), _keys(right)) if forward else (_keys(right), _keys(left))


def reversed_sequence(was: Clause, now: Clause) -> bool | None:
    """None unless both give an order."""
    old, new = _sequence(was), _sequence(now)
    if not old or not new:
        return None
    return bool((old[0] - old[1]) & (new[1] - new[0]) and (old[1] - old[0]) & (new[0] - new[1]))


def _keys(tokens: list[Word]) -> set[str]:
    return {token.key for token in tokens if not (token.plain and is_grammar(token.text))}


def exchanged(old_sentence: str, new_sentence: str) -> bool:
    """One frame, in which two things have changed places: "A calls B", "B calls A"."""
    old, new = _frame(old_sentence), _frame(new_sentence)
    old_keys, new_keys = [word.key for word in old], [word.key for word in new]
    lost, gained = _keys(old) - _keys(new), _keys(new) - _keys(old)
    if max(len(lost), len(gained)) * _WORDS_FOR_EACH_REWORDING > len(old) or old_keys == new_keys:
        return False
    if any(word.key in lost | gained and _is_decisive(word, old + new) for word in old + new):
        return False
    if _turning_words(old) != _turning_words(new):
        return False
    return any(_has_direction(old, *spans) for spans in _exchanges(old_keys, new_keys))


def _frame(sentence: str) -> list[Word]:
    return [word for word in split(sentence) if word.text not in _SKIPPED or not word.plain]


def _is_decisive(word: Word, words: list[Word]) -> bool:
    """A new value or an opposite would undo the exchange: "A is faster than B", "B is slower than A"."""
    return word.shape in (Shape.NUMBER, Shape.CODE, Shape.PATH) or any(
        opposed(word, other) for other in words
    )


def _turning_words(words: list[Word]) -> list[str]:
    return sorted(word.text for word in words if word.text in _TURNING)


def _exchanges(old: list[str], new: list[str]) -> Iterator[tuple[Span, Span]]:
    """Two runs of the old words, each of which stands between the other's neighbours in the new."""
    old, new = ["^", *old, "$"], ["^", *new, "$"]
    runs = _moved_runs(old, new)
    for (a, new_a, a_size), (b, new_b, b_size) in combinations(runs, 2):
        if a + a_size >= b or new_b + b_size >= new_a:
            continue
        kept = (
            old[a - 1] == new[new_b - 1],
            old[a + a_size] == new[new_b + b_size],
            old[b - 1] == new[new_a - 1],
            old[b + b_size] == new[new_a + a_size],
        )
        between = set(old[a + a_size : b]), set(new[new_b + b_size : new_a])
        if sum(kept) >= _NEIGHBOURS_KEPT and 2 * len(between[0] & between[1]) > len(between[0] | between[1]):
            yield (a - 1, a - 1 + a_size), (b - 1, b - 1 + b_size)


def _moved_runs(old: list[str], new: list[str]) -> list[tuple[int, int, int]]:
    """Runs of words that follow another word than before: where each starts in both, and its length."""
    places: dict[str, list[int]] = {}
    for at, key in enumerate(new[1:-1], 1):
        places.setdefault(key, []).append(at)
    runs = []
    for start, key in enumerate(old[1:-1], 1):
        for at in places.get(key, ()) if len(places.get(key, ())) <= 2 else ():
            if old[start - 1] != new[at - 1]:
                size = 1
                while old[start + size] == new[at + size] != "$":
                    size += 1
                runs += [(start, at, part) for part in range(1, min(size, _LONGEST_EXCHANGE) + 1)]
    return runs


def _has_direction(words: list[Word], first: Span, second: Span) -> bool:
    """Whether the two places mean different things; those of a list, or of "A is B", do not."""
    left, between, right = words[slice(*first)], words[first[1] : second[0]], words[slice(*second)]
    if any(word.plain and is_grammar(word.text) for word in (left[0], left[-1], right[0], right[-1])):
        return False
    # "Thread 1 wrote item 2" and "thread 2 wrote item 1" are about different things.
    if all(word.shape is Shape.NUMBER and not word.unit for word in (left[-1], right[-1])):
        return False
    if any(word.key in _SYMMETRIC for word in between) or _keys(left) == _keys(right):
        return False
    texts = {word.text for word in between}
    if texts & {"and", "or", ",", "("}:
        # "Tabs for Go and spaces for Python" gives two roles; "Ann, Bo and Cy" is only a list.
        links, others = texts & (lexicon.PREPOSITIONS | lexicon.COPULAS), len(_keys(between))
        return bool(links) and (others >= 2 or (others == len(links) == 1 and "and" in texts))
    acts = any(word.plain and not is_grammar(word.text) for word in between)
    return acts or bool(texts & _DIRECTED)
