"""Turns, summaries, and the marks that erasure leaves."""

from afterwit.store.schema import run_sql_beside

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    run_sql_beside(__file__)
