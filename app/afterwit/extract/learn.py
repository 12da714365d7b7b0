"""Everything that a window of a session's events teaches."""

from collections.abc import Sequence

from afterwit.extract.episodes import episodes
from afterwit.extract.fixes import learn_fixes
from afterwit.extract.timeline import Timeline
from afterwit.model.event import Event
from afterwit.model.identity import Place
from afterwit.model.memory import Draft


def learn(events: Sequence[Event], place: Place, session_id: str) -> list[Draft]:
    """Drafts of every confidence, each with a key that is the same whenever its events are read again."""
    timeline = Timeline(events, place, session_id)
    return list(learn_fixes(timeline, episodes(timeline)))
