import pytest

from tests.team.support import Team


@pytest.fixture
def team(api, database):
    """`team.member(name)` is an HTTP client with a token of its own; `api` is the administrator."""
    team = Team(api)
    yield team
    with database.transaction() as tx:
        tx.run(
            "DELETE FROM jobs WHERE org_id = ANY(%(ids)s)", {"ids": [m.caller.org_id for m in team.members]}
        )
