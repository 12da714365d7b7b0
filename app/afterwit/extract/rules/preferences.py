"""The user's rules, from their own words only."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, zip_longest

from afterwit.extract.prose import passages, requests
from afterwit.extract.prose.cues import Role, roles
from afterwit.extract.prose.sentences import capitalised
from afterwit.extract.rules.corrections import learn_correction
from afterwit.extract.timeline import Timeline
from afterwit.extract.turns import Turn
from afterwit.model.event import Event
from afterwit.model.memory import Draft, MemoryType, Origin
from afterwit.text.cleaning import one_line
from afterwit.text.pastes import own_words

OVERTAKEN = 0.3  # a correction whose outcome the user had to correct again
MOST_RULES_IN_A_PROMPT = 5

_VAGUE = re.compile(
    r"\b(?:do|doing|did|like|use|touch|run) (?:that|this|it|those|them)\b|\b(?:that|this|it)\W*$|^(?:it|this"
    r"|that)\b",
    re.I,
)
_ORDERS = re.compile(r"\b(?:use|run|prefer|should|must|keep|put)\b", re.I)
_REMEMBER = re.compile(r"(?:please )?(?:remember|keep in mind)(?: that|:) (?!(?:I|to)\b)", re.I)
_QUOTED = re.compile(r"`[^`]*`|\"[^\"]*\"|“[^”]*”")
_REPORTED = re.compile(r"\b(?:says?|said|claims|wrote|prints|reads)\b:? ", re.I)


def learn_preferences(timeline: Timeline, turns: list[Turn]) -> Iterator[Draft]:
    for (before, turn), after in zip_longest(pairwise(turns), turns[2:]):
        if turn.prompt is None:
            continue
        rules = list(_rules(timeline, turn.prompt, turn, before))[:MOST_RULES_IN_A_PROMPT]
        yield from rules
        if not any(rule.confidence >= 0.5 for rule in rules):
            for draft in learn_correction(timeline, turn.prompt, turn, before):
                yield replace(draft, confidence=OVERTAKEN) if after and after.sets_right(turn) else draft


def _rules(timeline: Timeline, prompt: Event, turn: Turn, before: Turn) -> Iterator[Draft]:
    said = requests.typed_sentences(own_words(prompt.text))
    rejected = turn.rejection_of(before) if len(said) <= 3 else ""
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
        fact = _fact(text)
        text = fact or text
        yield timeline.draft(
            MemoryType.FACT if fact else MemoryType.USER_PREFERENCE,
            f"{text} The user said so on rejecting {rejected}." if rejected else text,
            source=("rule", prompt.key, str(at)),
            said_at=prompt.at,
            origin=Origin.L1,
            confidence=confidence
            - 0.45 * requests.is_document(prompt.text)
            - 0.4 * bool(vague and not rejected),
            importance=4,
            everywhere=requests.holds_everywhere(text),
        )


def _fact(text: str) -> str:
    """What follows "Remember that", if it says how things are and not what to do."""
    match = _REMEMBER.match(text)
    rest = text[match.end() :] if match else ""
    orders = any(cue.search(rest) for cue in (requests.STANDING, requests.NORM, requests.FORBIDS, _ORDERS))
    return "" if orders or not rest else capitalised(rest)


def _is_vague(sentence: str) -> bool:
    """It cannot be understood alone: "Never do that again"."""
    return len(passages.topic(sentence)) < (4 if _VAGUE.search(sentence) else 1)


def _confidence(sentence: str, reacts: bool, gives_reason: bool) -> float:
    """Zero for a sentence that lays down nothing."""
    text = _QUOTED.sub("x", requests.without_filler(sentence))
    if text.endswith("?") and not re.match(r"(?i)(?:can|could|would) you\b", text):
        return 0
    if _is_reported(text):
        return 0
    if requests.STANDING.search(text) or (
        requests.holds_everywhere(text) and re.search(r"\b(?:use|want)\b", text)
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


def _is_reported(text: str) -> bool:
    """Somebody else's rule: "the guide says always", but not "always use the replica for reads"."""
    verb = _REPORTED.search(text)
    if verb is None or re.search(r"\bI (?:\w+ )?said", text):
        return False
    clause = re.split(r"[,;:] | (?:but|and) ", text[: verb.start()])[-1]
    return not any(cue.search(clause) for cue in (requests.STANDING, requests.FORBIDS))


def _explains(sentence: str, rule: str) -> bool:
    """Whether the sentence after a rule gives its reason, its reach or what to do instead."""
    if sentence.endswith("?") or (
        requests.STANDING.search(sentence) and not requests.holds_everywhere(sentence)
    ):
        return False
    leans = re.match(r"(?i)(?:it|they|that|this|those|otherwise|we|because)\b", sentence)
    instead = re.match(r"(?i)use\b", sentence) and re.search(r"(?i)never|n't|not|stop", rule)
    return bool(leans or instead or roles(sentence) & (Role.REASON | Role.CONTRAST))
