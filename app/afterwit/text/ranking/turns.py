"""Scores for turns, which mean little alone: an answer seldom repeats the words of its question."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Collection, Sequence
from datetime import date, timedelta
from functools import lru_cache

from afterwit.text.ranking import dates, scales
from afterwit.text.ranking.candidate import Candidate, Turn
from afterwit.text.ranking.scales import Scores
from afterwit.text.ranking.standing import DAY

KEYWORD_WEIGHT = 1.0
DEPTH = 100

# What a turn gets of the score of the turn that many places before it (after it, if negative).
_PASSED_ON = {1: 0.1, 2: 0.3, -1: 0.2, -2: 0.15}
_PASSED_TO_AN_ANSWER = 0.5
REACH = max(_PASSED_ON)
# And of the best score in the stretch of talk around it.
_TOPIC_REACH = 10
_TOPIC = 0.6
_PAUSE = DAY / 4

_SPEAKER = 0.65
_IN_PERIOD = 0.75
_SOON_AFTER_PERIOD = 0.4  # people tell of a thing in the days after it
_DAYS_AFTER = 10
_TELLS_TIME = 0.1
_TELLS_TIME_WHEN_ASKED = 0.4
_ASKS = -0.12
_LOG_LENGTH = 0.12
_LONG = 60


def score(candidates: Sequence[Candidate], query: str, named: Collection[str]) -> tuple[Scores, Scores]:
    """By vector, and by keyword. `named` are the speakers whom the query names."""
    turns = {each: each.turn for each in candidates if each.turn}
    period, asks_when = dates.period_in(query), dates.asks_when(query)
    priors = {
        each: _prior(turn, named, asks_when)
        + (_timeliness(period, int(each.created_at // DAY)) if period else 0)
        for each, turn in turns.items()
    }
    surroundings = _surroundings(turns)
    near, _ = scales.cosines(candidates, DEPTH)
    by_vector = _in_context(near, turns, surroundings)
    by_keyword = _in_context(scales.keywords(candidates), turns, surroundings)
    return (
        {each: by_vector[each] + priors[each] for each in near},
        {each: value + priors[each] for each, value in by_keyword.items() if value > 0},
    )


def _surroundings(turns: dict[Candidate, Turn]) -> dict[Candidate, list[tuple[int, Candidate]]]:
    """For each turn, the other candidates in its stretch of talk, with how many places before it they are."""
    sessions: dict[tuple[int, str], list[tuple[int, Candidate]]] = defaultdict(list)
    for candidate, turn in turns.items():
        if turn.session_id is not None and turn.position is not None:
            sessions[turn.scope_id, turn.session_id].append((turn.position, candidate))
    around: dict[Candidate, list[tuple[int, Candidate]]] = defaultdict(list)
    for session in sessions.values():
        session.sort(key=lambda pair: pair[0])
        for start, (position, candidate) in enumerate(session, 1):
            for later_position, later in session[start : start + _TOPIC_REACH]:
                distance = later_position - position
                if distance > _TOPIC_REACH or abs(later.created_at - candidate.created_at) > _PAUSE:
                    break
                around[later].append((distance, candidate))
                around[candidate].append((-distance, later))
    return around


def _in_context(
    own: Scores, turns: dict[Candidate, Turn], surroundings: dict[Candidate, list[tuple[int, Candidate]]]
) -> Scores:
    evidence = {candidate: value for candidate, value in own.items() if value > 0}
    scores = {}
    for candidate in turns:
        total = topic = evidence.get(candidate, 0.0)
        for distance, other in surroundings.get(candidate, ()):
            if value := evidence.get(other):
                answers = distance == 1 and turns[other].asks
                total += value * (_PASSED_TO_AN_ANSWER if answers else _PASSED_ON.get(distance, 0.0))
                topic = max(topic, value)
        scores[candidate] = total + _TOPIC * topic
    return scores


def _prior(turn: Turn, named: Collection[str], asks_when: bool) -> float:
    return (
        _SPEAKER * (turn.speaker in named)
        + (_TELLS_TIME_WHEN_ASKED if asks_when else _TELLS_TIME) * turn.tells_time
        + _ASKS * turn.asks
        + _LOG_LENGTH * math.log(min(turn.length, _LONG) + 2)
    )


@lru_cache(maxsize=1024)
def _timeliness(period: dates.Period, days_since_1970: int) -> float:
    day = date(1970, 1, 1) + timedelta(days=days_since_1970)
    return _IN_PERIOD if period.holds(day) else _SOON_AFTER_PERIOD * period.precedes(day, _DAYS_AFTER)
