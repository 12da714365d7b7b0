"""Decisions with their reasons: the user's choice among options, and what either side declared."""

import re
from collections.abc import Iterator
from itertools import pairwise

from afterwit.extract.prose import passages, reports, requests, salience
from afterwit.extract.prose.cues import Role, roles
from afterwit.extract.prose.sections import Section
from afterwit.extract.prose.sentences import Sentence
from afterwit.extract.tasks import Task
from afterwit.extract.timeline import LONGEST_MEMORY, Timeline
from afterwit.extract.turns import Message, Turn
from afterwit.model.event import Event
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin
from afterwit.text.pastes import own_words

LONGEST_CHOICE = 250
MOST_IN_A_TASK = 3

_ALTERNATIVE = re.compile(r"\b(?:instead of|rather than|in favou?r of)\b")
_ABOUT_THE_SESSION = re.compile(
    r"\b(?:proceed|commit|push|subagents?|this session|pull request|PR|next|continue|work on|start with)\b",
    re.I,
)


def learn_decisions(timeline: Timeline, turns: list[Turn], tasks: list[Task]) -> Iterator[Draft]:
    for before, turn in pairwise(turns):
        if turn.prompt and not turn.prompt.call_id:
            chosen = list(_chosen(timeline, turn.prompt, before))
            yield from chosen or _agreed(timeline, turn.prompt, turn, before)
            yield from _declared(timeline, turn.prompt)
    yield from _answered(timeline, tasks)
    for task in tasks:
        found = [draft for message in task.messages for draft in _reasoned(timeline, task, message)]
        yield from sorted(found, key=lambda draft: draft.confidence)[-MOST_IN_A_TASK:]


def _decision(
    timeline: Timeline, text: str, event: Event, confidence: float, task: Task | None = None, at: int = 0
) -> Draft:
    return timeline.draft(
        MemoryType.ARCHITECTURAL_DECISION,
        text,
        source=("decision", event.key, str(at)),
        said_at=event.at,
        origin=Origin.L1,
        confidence=confidence,
        evidence=Evidence(task.files if task else ()),
        context=requests.gist(task.request if task else timeline.goal, 200),
    )


def _chosen(timeline: Timeline, prompt: Event, before: Turn) -> Iterator[Draft]:
    """The user picked one of the options that the agent had just laid out, or took its advice."""
    if len(prompt.text) > LONGEST_CHOICE or before.closing is None:
        return
    offer = before.closing.sentences
    choice = requests.CHOOSES.search(prompt.text)
    advice = [
        at for at, s in enumerate(offer) if s.has(Role.ADVICE) and not s.has(Role.QUESTION | Role.NARRATION)
    ]
    if choice:
        label = next(filter(None, choice.groups())).lower()
        named = [at for at, sentence in enumerate(offer) if _names(sentence, label)]
        anchors = [*[at for at in named if at not in advice][:1], *[at for at in named if at in advice][:1]]
        if len(label) > 1 and not (
            set(named) & set(advice) or any(s.section is Section.PROPOSAL for s in offer)
        ):
            return
    elif requests.GO_AHEAD.match(prompt.text):
        anchors = [at for at in advice if any(s.has(Role.REASON) for s in passages.around(offer, at))][:1]
    else:
        return
    chosen = list(dict.fromkeys(sentence for at in anchors for sentence in passages.around(offer, at)))
    if not chosen:
        return
    what = passages.join(chosen, 380)
    need = "" if requests.is_document(before.request) else requests.gist(before.request, 180)
    confidence = 0.65 if choice else 0.55
    confidence -= 0.3 * (len(passages.topic(what)) < 6 or bool(_ABOUT_THE_SESSION.search(chosen[0].text)))
    text = f"The user chose: {what}" + (f' They had asked: "{need}"' if len(need) > 30 else "")
    yield _decision(timeline, text, prompt, confidence)


def _agreed(timeline: Timeline, prompt: Event, turn: Turn, before: Turn) -> Iterator[Draft]:
    """The agent argued for a course and changed nothing; the user agreed, and it was carried out."""
    if not (before.closing and turn.edits and requests.ASSENTS.match(prompt.text)) or before.edits:
        return
    if len(prompt.text) > LONGEST_CHOICE or reports.is_fault(before.request):
        return
    offer = before.closing.sentences
    reasons = salience.best_passage(offer)
    opening = [
        s
        for s in offer[:1]
        if s.states and len(s.text) < 200 and s not in reasons and not s.text.endswith(":")
    ]
    if reasons and not (opening or reasons)[0].leans_back:
        need = "" if requests.is_document(before.request) else requests.gist(before.request, 130)
        lead = f'Agreed for "{need}": ' if len(need) > 20 else "Agreed: "
        confidence = min(0.37 + 0.08 * salience.passage_weight(reasons), 0.6)
        yield _decision(timeline, lead + passages.join([*opening, *reasons], 440), prompt, confidence)


def _names(sentence: Sentence, label: str) -> bool:
    if sentence.has(Role.QUESTION):
        return False
    if len(label) > 1:
        return label not in ("it", "that", "this") and bool(
            re.search(rf"(?i)\b{re.escape(label)}\b", sentence.text)
        )
    return sentence.number == label or bool(
        re.search(rf"(?i)\boption {label}\b|^{label}[).:] ", sentence.text)
    )


def _declared(timeline: Timeline, prompt: Event) -> Iterator[Draft]:
    said = requests.typed_sentences(own_words(prompt.text))
    for at, sentence in enumerate(said):
        if requests.DECLARES.search(sentence) and not sentence.endswith("?"):
            reason = [s for s in said[at + 1 : at + 2] if roles(s) & Role.REASON and not s.endswith("?")]
            text = " ".join(map(passages.closed, [requests.without_filler(sentence), *reason]))
            explained = bool(roles(text) & Role.REASON) and not requests.is_document(prompt.text)
            yield _decision(
                timeline, f'The user decided: "{text}"', prompt, 0.7 if explained else 0.35, at=at + 1
            )
            return


def _answered(timeline: Timeline, tasks: list[Task]) -> Iterator[Draft]:
    """The answers to one form of questions make one decision."""
    for task in tasks:
        forms: dict[str, list[tuple[Event, str]]] = {}
        for before, turn in pairwise(task.turns):
            asked = before.messages[-1].event if before.messages else None
            if turn.prompt and asked and asked.call_id and asked.call_id == turn.prompt.call_id:
                question, _, meaning = asked.text.partition("\n")
                if not _ABOUT_THE_SESSION.search(question):
                    answer = re.sub(r"(?i)^option \w: | \(recommended\)", "", turn.request)
                    text = f"{question} The user chose: " + " ".join(
                        map(passages.closed, filter(None, (answer, meaning)))
                    )
                    forms.setdefault(asked.call_id, []).append((turn.prompt, text))
        for answers in forms.values():
            yield _decision(timeline, " ".join(text for _, text in answers), answers[0][0], 0.6, task)


def _reasoned(timeline: Timeline, task: Task, message: Message) -> Iterator[Draft]:
    """The agent said what it chose, and why."""
    said = message.sentences
    closes = task.closes_with(message)
    built = closes and bool(task.edits) and task.edits[0].position < message.position
    listed = [s for s in passages.statements(said) if s.section is Section.DECISION]
    if len(listed) > 1 and closes:
        lead = (
            f'Decided for "{requests.gist(timeline.goal if len(task.request) < 60 else task.request, 100)}": '
        )
        yield _decision(
            timeline, lead + passages.join(listed, LONGEST_MEMORY - len(lead)), message.event, 0.6, task
        )
        return
    for at, sentence in enumerate(said):
        if sentence.has(Role.GUESS | Role.QUESTION | Role.HEARSAY | Role.HOUSEKEEPING | Role.PROGRESS):
            continue
        decided = sentence.has(Role.DECISION) or sentence.section is Section.DECISION
        weighed = built and sentence.states and bool(_ALTERNATIVE.search(sentence.text))
        if not (decided or weighed) or sentence.section is Section.PROPOSAL:
            continue
        chosen = passages.around(said, at)
        if not any(s.has(Role.REASON) for s in (chosen if decided else [sentence])):
            continue
        confidence = 0.45 + 0.1 * decided + 0.1 * closes + 0.05 * sentence.has(Role.CONTRAST)
        confidence -= passages.vagueness(chosen) + 0.2 * chosen[0].leans_back
        confidence -= 0.1 * bool(message.event.agent) + 0.2 * bool(requests.ONE_OFF.search(sentence.text))
        yield _decision(timeline, passages.join(chosen, 500), message.event, confidence, task, at)
