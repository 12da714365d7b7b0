"""Moving a project takes everything along, and shares nothing that was private."""

import pytest

from tests.admin.team.walking import rows
from tests.support.hooks import prompt_line
from tests.support.service import PROJECT, told
from tests.support.team import claim, handoffs, held, work

NEW = "github.com/acme/store"


def move(client, **more):
    return client.ok("POST", "/api/projects/move", {"old": PROJECT, "new": NEW, **more})["moved"]


def fix(agent):
    agent.fails("pytest", "E   KeyError: 'PRICE'")
    agent.edits("cart.py", "row['PRICE']", "row['price']")
    agent.passes("pytest")


@pytest.mark.parametrize("is_in_use", [False, True])
def test_all_that_is_stored_goes_along_and_can_be_found(api, is_in_use):
    for project in (PROJECT, NEW)[: 1 + is_in_use]:
        file = {"name": "CLAUDE.md", "source": project, "text": "- Releases are cut on Tuesdays."}
        api.ok("POST", "/api/memory-files", {**file, "project": project})
    for text in ("Totals are stored in cents.", "Totals are stored in cents!"):
        api.remember(text, triggers={"files": ["ledger.py"]})
    api.ok(
        "POST", "/api/notes/save", {"path": "vpn.md", "content": "The VPN drops at noon.", "project": PROJECT}
    )
    work(agent := api.agent(), "Make the quokka total add up")
    claim(api, "src/cart.py", agent.id)
    work(ended := api.agent(), "Make the quokka discount add up", "src/discount.py")
    ended.end()  # only then is a handoff embedded
    api.settle()

    assert move(api)["memories"] == 2
    api.settle()

    left = [(table, row) for table, row in rows(api.runtime.database, api.caller.org_id) if PROJECT in row]
    assert [
        table for table, row in left if f'"project": "{PROJECT}"' in row or f'"project":"{PROJECT}"' in row
    ] == []
    assert len(api.learnings(NEW)) == 2 and handoffs(api, NEW) and held(api, NEW) == {"src/cart.py": agent.id}
    for mode in ("text", "vector"):
        for query, source in (
            ("cents", "memory"),
            ("VPN", "note"),
            ("quokka", "turn"),
            ("quokka", "handoff"),
        ):
            assert api.recall(query, NEW, mode=mode, sources=[source]), (mode, source)
            assert not api.recall(query, mode=mode, sources=[source])
    assert "cents" in told(api.agent(project=NEW).reads("ledger.py"))
    assert api.get("/api/notes/get?path=vpn.md").json()["project"] == NEW


def test_what_was_erased_before_a_move_does_not_come_back_after_it(api):
    api.ok("DELETE", "/api/projects", project=PROJECT)
    move(api)
    lines = [prompt_line("Always run the quokka linter before a commit.", "old", "/home/dev/shop")]
    part = {
        "host": "claude",
        "session_id": "old",
        "place": {"project": NEW},
        "lines": lines,
        "imported": True,
    }
    assert api.ok("POST", "/api/transcripts", part)["erased"] == 1


def test_private_work_stays_private_in_a_project_that_shares(team):
    team.share(NEW)
    ana, bo = team.member("ana"), team.member("bo")
    ana.remember("The staging box is slow.")
    fix(agent := ana.agent())  # it is not yet learned from

    move(ana)
    ana.agent(agent.id, NEW).stop()
    ana.settle()

    assert len(ana.learnings(NEW)) == 2 and bo.learnings(NEW) == []


def test_a_member_moves_only_their_own_and_the_administrator_everyones(team):
    team.share()
    ana, bo = team.member("ana"), team.member("bo")
    ana.remember("Deploys go through Argo.")
    ana.remember("My notebook is slow.", shared=False)
    bo.remember("Lunch is at noon.", shared=False)
    assert (
        ana.post("/api/projects/move", json={"old": PROJECT, "new": NEW, "org": team.name}).status_code == 403
    )

    assert move(ana, new="github.com/ana/fork")["shared_left"] == 1
    assert [len(each.learnings()) for each in (ana, bo)] == [1, 2]

    assert move(team.administrator, org=team.name)["is_sharing"]
    assert [len(each.learnings(NEW)) for each in (ana, bo)] == [1, 2] and bo.learnings() == []


def test_a_private_project_does_not_begin_to_share_when_a_shared_one_is_moved_into_it(team):
    team.share()
    team.member("ana").remember("The staging box is slow.", project=NEW)
    assert not move(team.administrator, org=team.name)["is_sharing"]
