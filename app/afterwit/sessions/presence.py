"""Lists active sessions, links one to the session that it continues, and ends silent ones."""

from dataclasses import dataclass
from datetime import datetime

from afterwit.domain.claim import Claim
from afterwit.domain.identity import Caller
from afterwit.runtime.runtime import Runtime
from afterwit.sessions.learning_queue import Depth, queue_learning
from afterwit.store.sessions import claims, presence
from afterwit.store.sessions.presence import Presence


@dataclass(frozen=True)
class ListedSession:
    presence: Presence
    claims: list[Claim]


def list_sessions(
    runtime: Runtime,
    caller: Caller,
    project: str | None,
    *,
    ended_too: bool = False,
    limit: int,
    offset: int = 0,
) -> list[ListedSession]:
    """Return sessions with the files that each has claimed, the most recently active first."""
    seconds = runtime.settings.session_minutes * 60
    with runtime.database.autocommit() as tx:
        found = presence.list_visible(
            tx, caller, project, seconds, ended_too=ended_too, limit=limit, offset=offset
        )
        current = claims.list_current(tx, caller, project) if found else []
    return [
        ListedSession(p, [c for c in current if (c.user, c.session_id) == (p.user, p.session.id)])
        for p in found
    ]


def continue_previous_session(
    runtime: Runtime, caller: Caller, session_id: str, at: datetime, *, cleared: bool
) -> None:
    """End the terminal's previous session, whose end may be lost, and give this one its claims."""
    with runtime.database.transaction() as tx:
        if previous := presence.link_to_previous(tx, caller, session_id, at, cleared=cleared):
            if presence.end(tx, caller, previous):
                queue_learning(tx, caller, previous, at, Depth.SESSION)
            claims.hand_over(tx, caller, previous, session_id)


def expire_sessions(runtime: Runtime) -> None:
    """End silent sessions and their claims, and queue learning. A later hook revives a session."""
    seconds = runtime.settings.session_minutes * 60
    with runtime.database.transaction() as tx:
        for caller, session in presence.expire(tx, seconds):
            if session.host != "api":
                queue_learning(tx, caller, session.id, session.last_heartbeat, Depth.SESSION)
    with runtime.database.autocommit() as tx:
        claims.end_silent(tx, seconds)
        claims.prune(tx)
