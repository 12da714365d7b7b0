"""The search index: entries, postings and vectors."""

from afterwit.store.schema import run_sql_beside

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    run_sql_beside(__file__)
