"""Learns standing rules, guards and facts to remember from the user's own words."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise

from afterwit.domain.event import Event
from afterwit.domain.memory import Draft, MemoryType, Origin
from afterwit.domain.triggers import Triggers
from afterwit.extract.authorship import read_message, read_prompt
from afterwit.extract.drafts import make_draft
from afterwit.extract.prose import mentions, passages, requests, standing
from afterwit.extract.prose.cues import Role, find_roles
from afterwit.extract.prose.sentences import capitalise
from afterwit.extract.session.exchanges import Exchange, split_exchanges
from afterwit.extract.session.timeline import Timeline
from afterwit.text.cleaning import one_line

MOST_RULES_IN_A_PROMPT = 5
LONGEST_RULE = 400
_LONGEST_SWAP = 60  # characters of a "use this, not that" that corrects nothing
_FEWEST_WORDS = 3  # that say what a prohibition is about
_FEWEST_WORDS_WITH_A_PRONOUN = 4
_LONGEST_REASON = 3  # sentences of a prompt that says why a call was rejected

_VAGUE = re.compile(
    r"\b(?:do|doing|did|like|use|touch|run) (?:that|this|it|those|them)\b|\b(?:that|this|it)\W*$|^(?:it|this"
    r"|that)\b",
    re.I,
)
_ORDERS = re.compile(r"\b(?:use|run|prefer|should|must|keep|put)\b", re.I)
_STEERS = re.compile(r"\b(?:commit|push|start|continue|create|this|that one|run (?:it|them|the))\b", re.I)
_REMEMBER = re.compile(r"(?:please )?(?:remember|keep in mind)(?: that|:) (?!(?:I|to)\b)", re.I)
_GIVES_AN_ADDRESS = re.compile(
    r"our [\w -]{2,40} (?:is|runs|lives|listens) (?:at|on) (?:port )?\S*[\d/]", re.I
)
_NAMES_THE_REJECTED_CALL = re.compile(r"(?<=never run )(?:that|this|it)\b(?: command| script)?", re.I)
_QUOTED = re.compile(r"`[^`]*`|\"[^\"]*\"|“[^”]*”")
_REPORTED = re.compile(
    r"\b(?:says?|said|claims|wrote|prints|reads|thinks|suggests|recommends|insists|according to)\b:? ", re.I
)


def learn(timeline: Timeline) -> Iterator[Draft]:
    """Yield the rules and facts that the user surely typed."""
    for before, exchange in pairwise(split_exchanges(timeline)):
        if exchange.prompt:
            yield from islice(
                _learn_from_prompt(timeline, exchange.prompt, exchange, before), MOST_RULES_IN_A_PROMPT
            )


def find_changes_of_mind(timeline: Timeline) -> Iterator[Draft]:
    """Yield the changes of mind in the prompts that gave no rule. One matters only if it undoes a rule."""
    for before, exchange in pairwise(split_exchanges(timeline)):
        if prompt := exchange.prompt:
            sentences = filter(standing.changes_mind, read_prompt(prompt).sure)
            said = " ".join(passages.end_sentence(requests.strip_filler(each)) for each in sentences)
            if said and not any(_learn_from_prompt(timeline, prompt, exchange, before)):
                yield make_draft(
                    timeline,
                    MemoryType.USER_PREFERENCE,
                    one_line(capitalise(said), LONGEST_RULE),
                    source=("reversal", prompt.key),
                    said_at=prompt.at,
                    origin=Origin.L1,
                    importance=4,
                    triggers=Triggers(always=True),
                )


def may_set_a_guard(prompt: str) -> bool:
    """Return False if a prompt forbids no command, whatever came before it."""
    return any(
        _NAMES_THE_REJECTED_CALL.search(text) or mentions.find_forbidden_commands(text)
        for text in map(requests.strip_filler, read_message(prompt).sure)
    )


def _learn_from_prompt(
    timeline: Timeline, prompt: Event, exchange: Exchange, before: Exchange
) -> Iterator[Draft]:
    """Yield a draft for each rule in one prompt, with the sentence next to it that it needs."""
    sentences = read_prompt(prompt).sure
    rejected = exchange.describe_rejection(before) if len(sentences) <= _LONGEST_REASON else ""
    reacts = bool(
        before.refused or before.interrupted or exchange.conceded or requests.OBJECTS.match(prompt.text)
    )
    taken = -1
    for at, sentence in enumerate(sentences):
        guarded = _find_guarded_commands(sentence, exchange, before)
        is_a_rule = at > taken and _is_a_rule(sentence, reacts, bool(prompt.call_id and rejected))
        is_asked_for = _REMEMBER.match(requests.strip_filler(sentence))
        is_kept = is_a_rule and (is_asked_for or not standing.describes_the_product(sentences, at))
        if not (guarded or is_kept):
            continue
        words = [requests.strip_filler(sentence)]
        if _is_vague(sentence) and not (guarded or rejected):
            if at - 1 <= taken or _is_vague(sentences[at - 1]) or sentences[at - 1].endswith("?"):
                continue
            words.insert(0, requests.strip_filler(sentences[at - 1]))
        taken = at
        if at + 1 < len(sentences) and _explains(sentences[at + 1], sentence):
            taken = at + 1
            words.append(sentences[taken])
        text = one_line(capitalise(" ".join(map(passages.end_sentence, words))), LONGEST_RULE)
        fact = "" if guarded else _find_fact(text)
        yield make_draft(
            timeline,
            MemoryType.FACT if fact else MemoryType.USER_PREFERENCE,
            f"{fact or text} The user said so on rejecting {rejected}." if rejected else fact or text,
            source=("rule", prompt.key, str(at)),
            said_at=prompt.at,
            origin=Origin.L1,
            importance=4,
            everywhere=requests.applies_everywhere(text),
            triggers=_make_triggers(timeline.make_relative(text), guarded, is_fact=bool(fact)),
        )


def _find_guarded_commands(sentence: str, exchange: Exchange, before: Exchange) -> tuple[str, ...]:
    """Return the commands that a sentence forbids. "Never run that" names the call that was just rejected."""
    text = requests.strip_filler(sentence)
    masked = _QUOTED.sub("x", text)
    cue = requests.STANDING.search(masked)
    if _is_reported(masked) or standing.is_question(masked) or (cue and standing.is_embedded(masked, cue)):
        return ()
    if (rejected := exchange.describe_rejection(before)).startswith("`") and "…" not in rejected:
        text = _NAMES_THE_REJECTED_CALL.sub(lambda _: rejected, text)
    return mentions.find_forbidden_commands(text)


def _make_triggers(text: str, guarded: tuple[str, ...], is_fact: bool) -> Triggers:
    """Return a rule's triggers. One about certain files waits for them; any other comes at every start."""
    if guarded:
        return Triggers(commands=guarded, always=True, guard=True)
    commands = mentions.find_commands(text)
    files = tuple(
        f for f in mentions.find_files(text) if not any(f.removeprefix("**/") in c for c in commands)
    )
    return Triggers(files=files, commands=commands, always=not (is_fact or (files and not commands)))


def _find_fact(text: str) -> str:
    """Return the fact that a text states, as after "Remember that", or "" if it says what to do."""
    if _GIVES_AN_ADDRESS.match(text):
        return text
    match = _REMEMBER.match(text)
    rest = text[match.end() :] if match else ""
    orders = any(cue.search(rest) for cue in (requests.STANDING, requests.NORM, requests.FORBIDS, _ORDERS))
    return "" if orders or not rest else capitalise(rest)


def _is_vague(sentence: str) -> bool:
    """Return True if it cannot be understood alone: "Never do that again"."""
    return len(passages.find_terms(sentence)) < (
        _FEWEST_WORDS_WITH_A_PRONOUN if _VAGUE.search(sentence) else 1
    )


def _is_a_rule(sentence: str, reacts: bool, gives_reason: bool) -> bool:
    """Return True if a sentence lays down a lasting rule or gives a service's address.

    `reacts` means that the prompt corrects the agent, and `gives_reason` that it explains a rejected call.
    """
    text = _QUOTED.sub("x", requests.strip_filler(sentence))
    if standing.is_question(text) or _is_reported(text) or requests.ONE_OFF.search(text):
        return False
    if _GIVES_AN_ADDRESS.match(text):
        return True
    if cue := requests.STANDING.search(text):
        return standing.binds_the_agent(text, cue)
    if requests.applies_everywhere(text) and re.search(r"\b(?:use|want)\b", text):
        return True
    if requests.SWAPS.search(text):
        is_about_one_thing = bool(re.search(r"(?i)\b(?:the|an?|this|that|it|here)\b", text))
        return (reacts and not _STEERS.search(text)) or (len(text) < _LONGEST_SWAP and not is_about_one_thing)
    if cue := requests.FORBIDS.search(text):
        is_general = not _STEERS.search(text) and len(passages.find_terms(text)) >= _FEWEST_WORDS
        has_reason = bool(re.search(r"\b(?:because|as (?:it|that|they))\b", text))
        is_an_order = not cue.start() and not re.match(r"(?i)i\b|do\w* ?n\w*'?t (?:need|\w+ the)\b", text)
        return is_general and is_an_order and (reacts or has_reason)
    return gives_reason and bool(_ORDERS.search(text)) and not _STEERS.search(text)


def _is_reported(text: str) -> bool:
    """Return True for somebody else's rule, as in "the guide says always"; "for reads" is no verb."""
    verb = _REPORTED.search(text)
    if verb is None or re.search(r"\bI (?:\w+ )?sa(?:id|y)", text):
        return False
    clause = re.split(r"[,;:] | (?:but|and) ", text[: verb.start()])[-1]
    return not any(cue.search(clause) for cue in (requests.STANDING, requests.FORBIDS))


def _explains(sentence: str, rule: str) -> bool:
    """Return True if the sentence after a rule gives its reason, its reach or what to do instead."""
    if sentence.endswith("?") or mentions.find_forbidden_commands(sentence):
        return False
    if requests.STANDING.search(sentence) and not requests.applies_everywhere(sentence):
        return False
    leans = re.match(r"(?i)(?:it|they|that|this|those|otherwise|we|because)\b", sentence)
    instead = re.match(r"(?i)use\b", sentence) and re.search(r"(?i)never|n't|not|stop", rule)
    return bool(leans or instead or find_roles(sentence) & Role.REASON)
