"""Whether a new statement repeats an older one, contradicts it, or is about something else."""

import re
from enum import StrEnum

from afterwit.text.conflicts.clauses import Clause, read
from afterwit.text.conflicts.difference import Verdict
from afterwit.text.conflicts.order import exchanged
from afterwit.text.conflicts.rules import judge

NEAR = 0.3  # the lowest cosine at which a neighbour is worth comparing
_ON_TOPIC = 0.5  # below it, only one bare statement can correct another
_CLOSE = 0.7
_ALIKE = 0.85  # from here on, two texts that the rules cannot tell apart may well say one thing
_LONGEST_CHANGE = 1_200  # characters in which two texts may differ and still be one statement
_MOST_CLAUSES = 8
_WORDY = 7  # distinct words of four letters or more
_WORD_START = re.compile(r"\b\w{4}")
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!e\.g\.)(?<!i\.e\.)(?<!vs\.)\s+|[\n。]")


class Relation(StrEnum):
    SAME = "same"
    CONTRADICTS = "contradicts"
    UNCLEAR = "unclear"
    DIFFERENT = "different"


def compare(old: str, new: str, similarity: float) -> Relation:
    """How `new` stands to `old`, given the cosine of their embeddings."""
    old_sentences, new_sentences = _sentences(old), _sentences(new)
    removed = [text for key, text in old_sentences.items() if key not in new_sentences]
    added = [text for key, text in new_sentences.items() if key not in old_sentences]
    if not removed and not added:
        return Relation.SAME if list(old_sentences) == list(new_sentences) else Relation.UNCLEAR
    undecided = Relation.UNCLEAR if similarity >= _ALIKE else Relation.DIFFERENT
    if not removed or not added:
        return undecided
    if max(sum(map(len, removed)), sum(map(len, added))) > _LONGEST_CHANGE:
        return Relation.DIFFERENT
    if max(len(removed), len(added)) > _MOST_CLAUSES or _are_strangers(removed, added, similarity):
        return Relation.DIFFERENT
    before, after = _clauses(removed), _clauses(added)
    if max(len(before), len(after)) > _MOST_CLAUSES:
        return Relation.DIFFERENT
    relation = _relate(before, after, similarity)
    if relation is not Relation.SAME and len(removed) == len(added) == 1 and exchanged(removed[0], added[0]):
        return Relation.UNCLEAR if any(clause.negative for clause in after) else Relation.CONTRADICTS
    return relation or undecided


def _sentences(text: str) -> dict[str, str]:
    parts = (" ".join(part.split()) for part in _SENTENCE_END.split(text))
    return {part.rstrip(".! ").casefold(): part for part in parts if part.strip(".! ")}


def _are_strangers(removed: list[str], added: list[str], similarity: float) -> bool:
    """Most neighbours are wordy texts that only share a topic; this spares reading them."""
    if similarity >= _CLOSE:
        return False
    old, new = (set(_WORD_START.findall(" ".join(texts).lower())) for texts in (removed, added))
    fewer, more = sorted((len(old), len(new)))
    wordy = fewer >= _WORDY or (similarity < _ON_TOPIC and more >= 2 * _WORDY)
    return wordy and 2 * len(old & new) < fewer


def _clauses(sentences: list[str]) -> list[Clause]:
    return [clause for sentence in sentences if not sentence.endswith("?") for clause in read(sentence)]


def _relate(before: list[Clause], after: list[Clause], similarity: float) -> Relation | None:
    verdicts = {(i, j): judge(was, now) for i, was in enumerate(before) for j, now in enumerate(after)}
    agreed = [pair for pair, verdict in verdicts.items() if verdict is Verdict.AGREES]
    old_left = set(range(len(before))) - {i for i, _ in agreed}
    new_left = set(range(len(after))) - {j for _, j in agreed}
    if agreed and not old_left and not new_left:
        return Relation.SAME
    left = {
        (i, j): verdicts[i, j]
        for i in old_left
        for j in new_left
        if not before[i].aside and not after[j].aside
    }
    if clashes := [pair for pair, verdict in left.items() if verdict is Verdict.CLASHES]:
        old_others = {i for i, _ in left} - {i for i, _ in clashes}
        new_others = {j for _, j in left} - {j for _, j in clashes}
        news = any(after[j].news for _, j in clashes)
        return _weigh_clash(len(old_others), len(new_others), news, similarity)
    if Verdict.MAY_CLASH in left.values() and similarity >= _ON_TOPIC:
        return Relation.UNCLEAR
    return Relation.DIFFERENT if left and set(left.values()) == {Verdict.APART} else None


def _weigh_clash(old_others: int, new_others: int, news: bool, similarity: float) -> Relation:
    """One clause of each text clashes; the counts are of their clauses that have no counterpart."""
    if similarity < _ON_TOPIC and (old_others or new_others > 1):
        return Relation.DIFFERENT
    # What differs on both sides may be what the two are about: two errors, two services.
    if old_others and new_others and not (news and similarity >= _CLOSE):
        return Relation.DIFFERENT if old_others + new_others > 2 else Relation.UNCLEAR
    # Superseding the older text would also take away whatever else it says.
    return Relation.CONTRADICTS if old_others <= 1 and new_others <= 3 else Relation.UNCLEAR
