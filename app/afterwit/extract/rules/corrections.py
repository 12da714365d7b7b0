"""What the user set right or explained without laying down a rule, and what came of it."""

import re
from collections.abc import Iterator

from afterwit.extract import changes, paths
from afterwit.extract.prose import passages, reports, requests, salience
from afterwit.extract.prose.cues import Role, roles
from afterwit.extract.prose.sections import Section
from afterwit.extract.prose.sentences import Sentence
from afterwit.extract.timeline import Timeline
from afterwit.extract.turns import Turn
from afterwit.model.event import Event
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin
from afterwit.text.pastes import own_words

LONGEST_CORRECTION = 700
QUOTE = 280

_DISLIKES = re.compile(r"(?i)\bI\b.{0,12}(?:n't|not|rather|prefer)")
_GIVES_A_FACT = re.compile(r"(?i)\b(?:that|this|it|the|we|our)\b.{0,40}\b(?:\w+s|are|have|use|moved)\b")
_STEERS = re.compile(r"(?i)\b(?:need to|first|let's)\b")


def learn_correction(timeline: Timeline, prompt: Event, turn: Turn, before: Turn) -> Iterator[Draft]:
    text = prompt.text
    if requests.complains(text) or requests.DOUBTS.match(text):
        return
    if reports.pasted_error(text) or requests.is_document(text):
        return
    short = sum(map(len, requests.typed_sentences(text))) <= LONGEST_CORRECTION
    found = [*_explained(timeline, prompt, turn, before)]
    if short and before.messages and (turn.edits or turn.redoes(before)):
        found += _acted_on(timeline, prompt, turn, before)
    elif short:
        found += _granted(timeline, prompt, turn, before)
    yield from sorted(found, key=lambda draft: draft.confidence)[-1:]


def _acted_on(timeline: Timeline, prompt: Event, turn: Turn, before: Turn) -> Iterator[Draft]:
    """The user pushed back on what they were shown, and the agent redid it. No one sign proves that."""
    text = own_words(prompt.text)
    quote = requests.gist(text, QUOTE)
    size = len(passages.topic(quote))
    rejects = bool(prompt.call_id and turn.rejection_of(before))
    signs = (
        (0.12, requests.TASTE.search(text)),
        (0.08, requests.OBJECTS.match(text)),
        (0.12, turn.conceded),
        (0.13, turn.redoes(before)),
        (0.08, requests.NORM.search(quote) and "?" not in quote),
        (0.08, before.refused or before.interrupted),
        (0.15, rejects and not _STEERS.search(quote)),
        (0.08, _DISLIKES.search(text)),
        (0.08, requests.HABIT.search(text)),
        (0.05, requests.NEGATES.search(text) or roles(text) & Role.REASON),
        (0.05, size >= 7),
        (-0.2, size < 4),
        (-0.12, quote.endswith("?") and not requests.TASTE.search(text)),
        (-0.1, requests.ADDS.match(text)),
        (-0.2, reports.is_fault(text) and not (rejects or requests.TASTE.search(text))),
        (-0.25, requests.ONE_OFF.search(text)),
    )
    confidence = 0.25 + sum(weight for weight, seen in signs if seen)
    if confidence > 0.35:
        content = f'The user corrected the agent: "{quote}" {_outcome(turn, quote)}'
        yield _draft(timeline, MemoryType.USER_PREFERENCE, content, confidence, prompt, turn, before)


def _granted(timeline: Timeline, prompt: Event, turn: Turn, before: Turn) -> Iterator[Draft]:
    """The user said no and gave a fact, which stopped a call or which the agent granted."""
    text, rejected = own_words(prompt.text), turn.rejection_of(before)
    if "?" in text or not requests.OBJECTS.match(text) or requests.ONE_OFF.search(text):
        return
    if rejected or turn.conceded:
        quote = requests.gist(text, QUOTE)
        lasting = _GIVES_A_FACT.search(quote) and not _STEERS.search(quote)
        telling = lasting and len(passages.topic(quote)) >= (4 if rejected else 6)
        content = f'The user {f"stopped {rejected}" if rejected else "corrected the agent"}: "{quote}"'
        confidence = 0.55 if telling else 0.35
        yield _draft(timeline, MemoryType.USER_PREFERENCE, content, confidence, prompt, turn, before)


def _explained(timeline: Timeline, prompt: Event, turn: Turn, before: Turn) -> Iterator[Draft]:
    """The user told the agent something about their system, with a reason, and it was not disputed."""
    if turn.closing is None or reports.is_fault(prompt.text):
        return
    said = [
        s
        for s in requests.statements(own_words(prompt.text))
        if not (requests.ONE_OFF.search(s.text) or salience.is_passing(s))
    ]
    best = max(said, key=salience.weight, default=None)
    if best is None or salience.weight(best) < salience.TELLING or best.leans_back:
        return
    quote = passages.join([best], QUOTE)
    taken_up = passages.topic(quote) & passages.topic(turn.closing.event.text)
    confidence = 0.22 + 0.07 * min(salience.weight(best), 4) + 0.08 * (len(taken_up) >= 2)
    confidence += 0.05 * (bool(turn.edits) + turn.conceded)
    content = f'The user explained: "{quote}" {_outcome(turn, quote)}'
    yield _draft(timeline, MemoryType.ARCHITECTURAL_DECISION, content, confidence, prompt, turn, before)


def _outcome(turn: Turn, quote: str) -> str:
    """The statement of the closing answer that bears most on the user's words."""
    closing = turn.closing.sentences if turn.closing else ()
    said = [s for s in passages.statements(closing) if s.section is not Section.CAUSE]
    best = max(range(len(said[:6])), key=lambda at: _bears_on(said[at], quote), default=None)
    if best is not None and (_bears_on(said[best], quote) or said[best] is closing[0]):
        return "Outcome: " + passages.join(passages.around(said, best, following=1), QUOTE)
    files = changes.files(turn.edits)[:3]
    return f"Changed in {', '.join(map(paths.base_name, files))}." if files else ""


def _bears_on(sentence: Sentence, quote: str) -> int:
    return len(passages.topic(sentence.text) & passages.topic(quote)) + 2 * sentence.has(Role.CHANGE)


def _draft(
    timeline: Timeline,
    type: MemoryType,
    content: str,
    confidence: float,
    prompt: Event,
    turn: Turn,
    before: Turn,
) -> Draft:
    return timeline.draft(
        type,
        content,
        source=("correction", prompt.key),
        said_at=turn.closing.event.at if turn.closing and turn.edits else prompt.at,
        origin=Origin.L1,
        confidence=confidence,
        importance=2,  # it may have been about that one change
        evidence=Evidence(changes.files(turn.edits)),
        context=requests.gist(before.request, 200),
    )
