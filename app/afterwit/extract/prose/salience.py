"""How much a sentence explains, from many weak signs of grammar and none of its subject."""

import re
from collections.abc import Sequence
from functools import lru_cache

from afterwit.extract.prose import passages
from afterwit.extract.prose.cues import Role, unquoted
from afterwit.extract.prose.sections import Section
from afterwit.extract.prose.sentences import Sentence

TELLING = 2.5  # a name, a reason and little else

_SIGNS = {
    # It sets a limit, ...
    r"n't\b|\b(?:not|never|no|nothing|without|only|cannot|must|needs?|requires?|ha(?:s|ve) to|nicht|kein\w*"
    r"|pas|não|sin|не)\b|ません|ない|必要|のみ|不能|不会|必须": 1.0,
    # goes against what one would expect, ...
    r"\b(?:but|instead|rather than|even (?:though|if|when|with)|although|unlike|whereas|despite|actually"
    r"|pero|aber|mais|но)\b|ですが|ではなく|但是": 0.7,
    # holds under a condition, ...
    r"\b(?:when(?:ever)?|if|unless|until|before|after|once|every|each|always|any)\b|場合|とき": 0.4,
    # adds a clause that explains, ...
    r"[a-z)]{3}(?:: |; | [—–] |, (?:which|as|while) )\w+ \w+ \w+": 0.5,
    # or names what goes wrong.
    r"\b(?:fail|break|broke|crash|hang|block|refus|reject|drop|skip|ignor|los[et]|leak|race|stale|overwr"
    r"|conflict|mismatch|invalid|silent|wrong|deadlock|collid|shadow)\w*": 0.6,
    # It is about the reader or the speaker, ...
    r"\b(?:you|your|i|me)\b": -0.6,
    # a test of its own, ...
    r"\b(?:the|this|that|these|two|new|existing|my|our) (?:\w+ )?(?:tests?|assertions?|mocks?)\b": -0.8,
    # what might be, ...
    r"\b(?:could|should|will|either|if you)\b|'d\b": -0.6,
    # or how good the work is.
    r"\b(?:clean(?:er|ly|est)?|better|easier|simpler|maintainab\w+|readab\w+|properly|correctly|comprehensive"
    r"|robust|nice\w*|great|perfect\w*|improv\w+|seamless\w*|consistent\w*|fine|good|helpful)\b": -0.9,
    r"^(?:added|updated|created|removed|fixed|implemented|wrote|renamed|deleted)\b": -0.8,
}
_OF_THE_MOMENT = re.compile(
    r"\b(?:currently|right now|for now|still|yet|already|so far|today|remaining|lines? \d+|above|below"
    r"|pre-?existing|unrelated|as expected|my|our changes?|these changes|this (?:change|branch)|prs?"
    r"|propos\w+|suggest\w+|reviewer|for example)\b"
)
_COMPILED = [(re.compile(pattern), weight) for pattern, weight in _SIGNS.items()]
_MARKED = (Section.CAUSE, Section.LESSON, Section.DECISION)


@lru_cache(maxsize=16384)
def weight(sentence: Sentence) -> float:
    """Zero for a plan, a guess, a question or a report."""
    aside = sentence.has(Role.HOUSEKEEPING) or sentence.section in (Section.PROPOSAL, Section.OPEN)
    if aside or not sentence.states:
        return 0
    words = unquoted(sentence.text)
    size = len(passages.topic(sentence.text))
    signs = (
        (1.0, sentence.concrete),
        (1.2, sentence.has(Role.REASON | Role.CAUSE)),
        (0.7, sentence.has(Role.BEHAVIOUR | Role.CONVENTION | Role.DEAD_END | Role.DECISION)),
        (0.6, sentence.has(Role.HISTORY)),
        (0.7, sentence.section in _MARKED or sentence.surprised),
        (0.4, size >= 9),
        (-1.0, size < 5),
        (-1.2, is_passing(sentence)),
        *((worth, pattern.search(words)) for pattern, worth in _COMPILED),
    )
    return max(sum(worth for worth, seen in signs if seen), 0)


def is_passing(sentence: Sentence) -> bool:
    """It is about this moment of the work, and will not hold next week."""
    return bool(_OF_THE_MOMENT.search(unquoted(sentence.text)))


def passage_weight(chosen: Sequence[Sentence]) -> float:
    """Its best sentence, and a part of the next best."""
    first, second = [*sorted(map(weight, chosen), reverse=True), 0, 0][:2]
    return first + 0.3 * second


def passage(message: Sequence[Sentence], at: int, following: int = 2) -> list[Sentence]:
    """A sentence with what carries it on, and the statement that opens its paragraph just before it."""
    chosen = passages.around(message, at, following)
    start = at - (chosen[0] is not message[at])
    before = message[start - 1] if start else None
    if before and before.block == chosen[0].block and before.concrete and weight(before) > 0:
        return [before, *chosen]
    return chosen


def best_passage(message: Sequence[Sentence]) -> list[Sentence]:
    """Empty when the message explains nothing."""
    at = max(range(len(message)), key=lambda at: weight(message[at]), default=None)
    return passage(message, at) if at is not None and weight(message[at]) > 0 else []
