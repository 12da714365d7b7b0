"""The user's rules and corrections, from their own words only."""

import re
from collections.abc import Iterator
from itertools import pairwise

from afterwit.extract import changes, paths
from afterwit.extract.prose import passages, requests
from afterwit.extract.prose.cues import Role, roles
from afterwit.extract.prose.sections import Section
from afterwit.extract.prose.sentences import Sentence, capitalised
from afterwit.extract.quoting import code
from afterwit.extract.timeline import Timeline
from afterwit.extract.turns import Turn
from afterwit.model.event import Event, Tool
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin
from afterwit.text.cleaning import one_line

MOST_RULES_IN_A_PROMPT = 5
LONGEST_CORRECTION = 500

_VAGUE = re.compile(
    r"\b(?:do|doing|did|like|use|touch|run) (?:that|this|it|those|them)\b|\b(?:that|this|it)\W*$|^(?:it|this"
    r"|that)\b",
    re.I,
)
_ORDERS = re.compile(r"\b(?:use|run|prefer|should|must|keep|put)\b", re.I)
_QUOTED = re.compile(r"`[^`]*`|\"[^\"]*\"|“[^”]*”")
_REPORTED = re.compile(r"\b(?:says?|said|claims|wrote|prints|reads)\b:? ", re.I)


def learn_preferences(timeline: Timeline, turns: list[Turn]) -> Iterator[Draft]:
    for before, turn in pairwise(turns):
        if turn.prompt is None:
            continue
        rules = list(_rules(timeline, turn.prompt, turn, before))[:MOST_RULES_IN_A_PROMPT]
        yield from rules
        if not any(rule.confidence >= 0.5 for rule in rules):
            yield from _correction(timeline, turn.prompt, turn, before)
            yield from _objection(timeline, turn.prompt, turn, before)


def _rules(timeline: Timeline, prompt: Event, turn: Turn, before: Turn) -> Iterator[Draft]:
    said = requests.typed_sentences(prompt.text)
    rejected = _rejected(before, turn) if len(said) <= 3 else ""
    reacts = bool(
        before.refused or before.interrupted or turn.conceded or requests.OBJECTS.match(prompt.text)
    )
    taken = -1
    for at, sentence in enumerate(said):
        confidence = _confidence(sentence, reacts, gives_reason=bool(prompt.call_id and rejected))
        if not confidence or at <= taken:
            continue
        words = [requests.without_filler(sentence)]
        if at - 1 > taken and _is_vague(sentence):
            words.insert(0, requests.without_filler(said[at - 1]))
        taken = at
        if at + 1 < len(said) and _explains(said[at + 1], sentence):
            taken = at + 1
            words.append(said[taken])
        text = " ".join(map(passages.closed, words))
        text = one_line(capitalised(text), 400)
        vague = len(words) == 1 and _is_vague(sentence)
        yield timeline.draft(
            MemoryType.USER_PREFERENCE,
            f"{text} The user said so on rejecting {rejected}." if rejected else text,
            source=("rule", prompt.key, str(at)),
            said_at=prompt.at,
            origin=Origin.L1,
            confidence=confidence
            - 0.45 * requests.is_document(prompt.text)
            - 0.4 * bool(vague and not rejected),
            importance=4,
            everywhere=bool(requests.EVERYWHERE.search(text)) and not requests.HERE_ONLY.search(text),
        )


def _is_vague(sentence: str) -> bool:
    """It cannot be understood alone: "Never do that again"."""
    return len(passages.topic(sentence)) < (4 if _VAGUE.search(sentence) else 1)


def _confidence(sentence: str, reacts: bool, gives_reason: bool) -> float:
    """Zero for a sentence that lays down nothing."""
    text = _QUOTED.sub("x", requests.without_filler(sentence))
    if text.endswith("?") and not re.match(r"(?i)(?:can|could|would) you\b", text):
        return 0
    if _REPORTED.search(text) and not re.search(r"\bI (?:\w+ )?said", text):
        return 0
    if requests.STANDING.search(text) or (
        requests.EVERYWHERE.search(text) and re.search(r"\b(?:use|want)\b", text)
    ):
        confidence = 0.85
    elif requests.SWAPS.search(text):
        confidence = 0.7 if reacts else 0.55 if len(text) < 60 else 0.4
    elif requests.FORBIDS.search(text):
        steers = re.search(r"(?i)\b(?:commit|push|start|continue|run (?:it|them|the))\b", text)
        confidence = 0.35 + 0.25 * (reacts and not steers) + 0.2 * ("because" in text)
    elif gives_reason and _ORDERS.search(text):
        confidence = 0.65
    else:
        return 0
    return confidence - 0.45 * bool(requests.ONE_OFF.search(text))


def _explains(sentence: str, rule: str) -> bool:
    """Whether the sentence after a rule gives its reason, its reach or what to do instead."""
    if sentence.endswith("?") or (
        requests.STANDING.search(sentence) and not requests.EVERYWHERE.search(sentence)
    ):
        return False
    leans = re.match(r"(?i)(?:it|they|that|this|those|otherwise|we|because)\b", sentence)
    instead = re.match(r"(?i)use\b", sentence) and re.search(r"(?i)never|n't|not|stop", rule)
    return bool(leans or instead or roles(sentence) & (Role.REASON | Role.CONTRAST))


def _rejected(before: Turn, turn: Turn) -> str:
    step = before.refused
    if step is None or not (before.interrupted or (turn.prompt and turn.prompt.call_id == step.call.call_id)):
        return ""
    if step.call.tool is Tool.COMMAND:
        return code(step.call.text, 80)
    return f"an edit of {paths.base_name(step.call.path)}" if step.call.tool is Tool.EDIT else ""


def _correction(timeline: Timeline, prompt: Event, turn: Turn, before: Turn) -> Iterator[Draft]:
    """The user pushed back on what they were shown, and the agent redid it."""
    text = prompt.text
    closing = turn.closing
    if prompt.call_id or not turn.edits or not before.messages or len(text) > LONGEST_CORRECTION:
        return
    taste, objects = bool(requests.TASTE.search(text)), bool(requests.OBJECTS.match(text))
    substantial = closing is not None and len(passages.topic(text)) >= 8
    corrected = turn.conceded and substantial and not requests.FAULT.search(text)
    if not (taste or corrected or (objects and turn.conceded)) or requests.STILL_BROKEN.search(text):
        return
    quote = requests.gist(text, 260)
    said = [
        s for s in passages.statements(closing.sentences if closing else ()) if s.section is not Section.CAUSE
    ]
    best = max(range(len(said[:6])), key=lambda at: _bears_on(said[at], quote), default=None)
    files = changes.files(turn.edits)
    if best is None:
        outcome = f"Changed in {', '.join(map(paths.base_name, files[:3]))}."
    else:
        outcome = "Outcome: " + passages.join(passages.around(said, best, following=0), 280)
    disliked = bool(re.search(r"(?i)\bI\b.{0,12}(?:n't|not|rather|prefer|doubt)", text))
    stopped = before.interrupted and before.refused is not None
    confidence = 0.3 + 0.12 * taste + 0.1 * (turn.conceded + corrected + disliked + stopped) + 0.05 * objects
    yield timeline.draft(
        MemoryType.USER_PREFERENCE,
        f'The user objected: "{quote}" {outcome}',
        source=("correction", prompt.key),
        said_at=closing.event.at if closing else prompt.at,
        origin=Origin.L1,
        confidence=confidence - 0.2 * bool(requests.ONE_OFF.search(text)),
        evidence=Evidence(files),
    )


def _objection(timeline: Timeline, prompt: Event, turn: Turn, before: Turn) -> Iterator[Draft]:
    """The user said no and gave a fact, which stopped a call or which the agent granted."""
    text, rejected = prompt.text, _rejected(before, turn)
    if turn.edits or len(text) > LONGEST_CORRECTION or "?" in text or not requests.OBJECTS.match(text):
        return
    if not (rejected or turn.conceded) or requests.STILL_BROKEN.search(text) or requests.ONE_OFF.search(text):
        return
    quote = requests.gist(text, 300)
    gives_a_fact = not re.search(r"(?i)\b(?:need to|first|let's)\b", quote) and re.search(
        r"(?i)\b(?:that|this|it|the|we|our)\b.{0,40}\b(?:\w+s|are|have|use|moved)\b", quote
    )
    yield timeline.draft(
        MemoryType.USER_PREFERENCE,
        f'The user stopped {rejected}: "{quote}"' if rejected else f'The user corrected the agent: "{quote}"',
        source=("correction", prompt.key),
        said_at=prompt.at,
        origin=Origin.L1,
        confidence=0.55 if gives_a_fact and len(passages.topic(quote)) >= (4 if rejected else 6) else 0.35,
        context=requests.gist(before.request, 200),
    )


def _bears_on(sentence: Sentence, quote: str) -> int:
    return len(passages.topic(sentence.text) & passages.topic(quote)) + 2 * sentence.has(Role.CHANGE)
