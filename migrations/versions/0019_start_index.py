"""An index for the newest memories that a session's start considers."""

from afterwit.store.schema import run_sql_beside

revision = "0019"
down_revision = "0018"


def upgrade() -> None:
    run_sql_beside(__file__)
