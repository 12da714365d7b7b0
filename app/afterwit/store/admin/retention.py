"""Removes old records of afterwit's own activity. Nothing here touches what a user or an agent stored."""

from datetime import timedelta

from afterwit.store.database import Database, load_queries

SQL = load_queries(__file__)
_BATCH = 10_000


def prune(database: Database, age: timedelta, sessions: int) -> None:
    """Remove what is older than `age`, but for the firings of each project's last `sessions`."""
    for statement in SQL.values():
        rows = _BATCH
        while rows == _BATCH:
            with database.transaction() as tx:
                tx.lift_time_limits()
                rows = tx.run(statement, {"age": age, "sessions": sessions, "batch": _BATCH})
