"""Memories, sessions, claims, handoffs and the job queue."""

from afterwit.store.schema import run_sql_beside

revision = "0001"
down_revision = None


def upgrade() -> None:
    run_sql_beside(__file__)
