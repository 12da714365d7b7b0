"""Whether two clauses put the same things in opposite places."""

from afterwit.text.conflicts import lexicon
from afterwit.text.conflicts.clauses import Clause
from afterwit.text.conflicts.words import Word, is_grammar

_SEQUENCE = {"before": True, "then": True, "preced": True, "after": False}
_SYMMETRIC = {lexicon.key_of(word) for word in (
    "marry", "meet", "equal", "match", "border", "know", "name", "alias", "together", "along", "include",
    "conflict", "compatible", "same", "similar", "merge", "versus", "vs",
)}  # fmt: skip
_DIRECTED = lexicon.PREPOSITIONS - {"with", "as", "near", "between", "against", "of", "in", "at", "on"}
_LONGEST_EXCHANGE = 4


def sequence(clause: Clause) -> tuple[set[str], set[str]] | None:
    """What comes first and what comes second, if the clause says so."""
    pivots = [
        at for at, token in enumerate(clause.tokens) if token.key in _SEQUENCE or token.text in _SEQUENCE
    ]
    if len(pivots) != 1:
        return None
    (at,) = pivots
    pivot, left, right = clause.tokens[at], clause.tokens[:at], clause.tokens[at + 1 :]
    if not _keys(left):  # "Before deploying, run the tests"
        comma = next((index for index, token in enumerate(right) if token.text == ","), 0)
        left, right = right[comma:], right[:comma]
    forward = _SEQUENCE.get(pivot.text, True)
    return (_keys(left), _keys(right)) if forward else (_keys(right), _keys(left))


def reversed_sequence(was: Clause, now: Clause) -> bool | None:
    """None unless both give an order."""
    old, new = sequence(was), sequence(now)
    if not old or not new:
        return None
    return bool((old[0] - old[1]) & (new[1] - new[0]) and (old[1] - old[0]) & (new[0] - new[1]))


def _keys(tokens: list[Word]) -> set[str]:
    return {token.key for token in tokens if not (token.plain and is_grammar(token.text))}


def exchanged(was: Clause, now: Clause) -> bool:
    """ "A calls B" and "B calls A": the same frame, with two things changing places in it."""
    old, new = _frame(was), _frame(now)
    if len(old) != len(new):
        return False
    differing = [at for at, (left, right) in enumerate(zip(old, new, strict=True)) if left.key != right.key]
    if not differing:
        return False
    old, new = old[differing[0] : differing[-1] + 1], new[differing[0] : differing[-1] + 1]
    old_keys, new_keys = [word.key for word in old], [word.key for word in new]
    splits = [
        (old[:first], old[first:-second], old[-second:])
        for first in range(1, _LONGEST_EXCHANGE + 1)
        for second in range(1, _LONGEST_EXCHANGE + 1)
        if first + second <= len(old)
        and old_keys[-second:] + old_keys[first:-second] + old_keys[:first] == new_keys
    ]
    return bool(splits) and all(_has_direction(*parts) for parts in splits)


def _frame(clause: Clause) -> list[Word]:
    skipped = lexicon.DETERMINERS | lexicon.NEWS | lexicon.HEDGES | lexicon.FILLERS - {"and", "or", "at"}
    return [token for token in clause.tokens if token.text not in skipped or not token.plain]


def _has_direction(first: list[Word], between: list[Word], second: list[Word]) -> bool:
    if any(is_grammar(word.text) and word.plain for word in (first[0], first[-1], second[0], second[-1])):
        return False
    if any(word.key in _SYMMETRIC for word in between):
        return False
    texts = {word.text for word in between}
    if texts & {"and", "or", ","}:
        # "tabs for Go and spaces for Python" has two roles; "Ann, Bo and Cy" is only a list.
        return (
            bool(texts & (_DIRECTED | {"in", "on"}))
            and first[0].lead == second[0].lead
            or bool(texts & _DIRECTED)
        )
    has_verb = any(word.part.name == "VERB" for word in between)
    return has_verb or bool(texts & _DIRECTED) or (bool(texts & lexicon.COPULAS) and len(_keys(between)) > 0)
