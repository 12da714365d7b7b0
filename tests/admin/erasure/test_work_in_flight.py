"""Each test erases at the worst moment: after the work has read its input, and before it writes."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from afterwit.capture import learning
from afterwit.conversations import learning as turn_learning
from afterwit.conversations import recent_turns, summaries
from afterwit.domain.job_kinds import LEARN_FROM_TURNS, SUMMARISE
from tests.support.chat import chatter, context, everything_said, post, route
from tests.support.jobs import run_next
from tests.support.service import PROJECT


def meanwhile(monkeypatch, module, name, action):
    """Runs `action` once, when the module's function has just returned."""
    original, done = getattr(module, name), []

    def interrupted(*arguments):
        result = original(*arguments)
        if not done:
            done.append(action())
        return result

    monkeypatch.setattr(module, name, interrupted)
    return done


@pytest.mark.parametrize(
    ("module", "name", "kind"),
    [
        (turn_learning, "find_statements", LEARN_FROM_TURNS),
        (summaries, "summarise", SUMMARISE),
    ],
    ids=["extraction", "summary"],
)
def test_a_conversations_job_writes_nothing_into_the_ids_next_life(
    api, marker, traces, monkeypatch, module, name, kind
):
    post(api, "c", f"My favourite word is {marker}.", *chatter(2, 19))

    def erase_and_reuse():
        api.ok("DELETE", route("c"))
        post(api, "c", "I live in Graz.", *chatter(2, 19))

    done = meanwhile(monkeypatch, module, name, erase_and_reuse)
    assert run_next(api.runtime, [kind]) and done
    assert traces() == set()
    api.settle()
    found = context(api, "c")
    assert "Graz" in found["summary"] and found["user_memories"][0]["content"] == "I live in Graz."


@pytest.mark.parametrize("path", ["sessions/s", f"projects?project={PROJECT}", "me"])
def test_a_sessions_job_writes_nothing_even_if_the_session_goes_on(api, marker, traces, monkeypatch, path):
    agent = api.agent("s")
    agent.prompt(f"Fix the {marker} import, and always run the {marker} linter before a commit.")
    agent.fails("pytest", f"ModuleNotFoundError: No module named '{marker}'")
    agent.edits("app.py", "import a", "import b")
    agent.passes("pytest")
    agent.stop(f"The {marker} import is fixed.")
    done = meanwhile(
        monkeypatch, learning, "run_rules", lambda: (api.ok("DELETE", f"/api/{path}"), agent.start())
    )
    api.settle()
    assert done
    assert traces() == set()


def test_a_read_in_flight_leaves_nothing_in_the_cache(api, marker, traces, monkeypatch):
    post(api, "c", marker)
    done = meanwhile(monkeypatch, recent_turns, "fit", lambda: api.ok("DELETE", route("c")))
    context(api, "c")
    assert done
    assert traces() == set()


def test_posts_jobs_and_erasures_at_once_neither_fail_nor_leave_strays(api, marker, traces):
    def talk(number):
        post(api, f"c{number % 2}", f"My favourite word is {marker} {number}.", *chatter(2, 16))

    def work(_):
        run_next(api.runtime, [LEARN_FROM_TURNS, SUMMARISE, "embed"])

    def erase(number):
        api.ok("DELETE", route("c0") if number % 2 else f"/api/projects?project={PROJECT}")

    with ThreadPoolExecutor(6) as pool:
        for running in [pool.submit(step, n) for n in range(8) for step in (talk, work, work, erase)]:
            running.result()
    api.settle()
    for id in ("c0", "c1"):
        positions = [turn["position"] for turn in everything_said(api, id)]
        assert positions == list(range(1, len(positions) + 1))
        api.ok("DELETE", route(id))
    assert traces() == set()
