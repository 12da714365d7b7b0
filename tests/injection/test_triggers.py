"""A memory is told when its trigger fires, and a guard asks before its command runs."""

import pytest

from afterwit.extract.triggers.matching import matches_command, matches_file
from tests.support.service import told

JEST = "Jest needs the flag --runInBand here, or the workers fight over one database."


@pytest.mark.parametrize(
    ("trigger", "line"),
    [
        ("yarn jest", "cd web && CI=1 yarn jest | tail"),
        ("yarn jest", "timeout 60 env CI=1 yarn jest src/a.test.ts"),
        ("yarn jest", "bash -c 'yarn jest'"),
        ("yarn jest", 'echo "$(yarn jest)"'),
        ("./reset_db.sh", "bash ./reset_db.sh --all"),
        ("git push --force", "git -C app push origin main --force"),
        ("git add docs/plans", "git add ./docs/plans/one.md"),
        ("python -m pytest", "python3 -m pytest -q"),
    ],
)
def test_a_command_trigger_matches_past_variables_and_wrappers(trigger, line):
    assert matches_command(trigger, line)


@pytest.mark.parametrize(
    ("trigger", "line"),
    [
        ("yarn jest", "grep 'yarn jest' docs"),
        ("yarn jest", "echo yarn jest # yarn jest"),
        ("yarn jest", "cat <<END\nyarn jest\nEND"),
        ("yarn jest", "yarn jester"),
        ("npm run test", "npm run test:e2e"),
        ("git push --force", "git push --force-with-lease"),
        ("./reset_db.sh", "cat ./reset_db.sh"),
    ],
)
def test_a_command_trigger_does_not_match_text_or_another_command(trigger, line):
    assert not matches_command(trigger, line)


@pytest.mark.parametrize(
    ("trigger", "file", "matches"),
    [
        ("app/[id]/page.tsx", "app/[id]/page.tsx", True),
        ("app/[id]/*.tsx", "app/i/page.tsx", False),
        ("src/*.py", "src/deep/a.py", False),
        ("src/**/*.py", "src/a.py", True),
        ("src/**/*.py", "src/very/deep/a.py", True),
        ("*.sql", "db/schema.sql", True),
        ("migrations/", "migrations/versions/1.py", True),
        ("migrations", "old_migrations/1.py", False),
        ("Makefile", "docs/Makefile", False),
    ],
)
def test_a_file_trigger_is_a_glob_from_the_root_with_literal_brackets(trigger, file, matches):
    assert matches_file(trigger, file) is matches


def triggers_of(api, session):
    query = """
        SELECT item.trigger FROM injected_items AS item JOIN injections AS i
        ON (i.org_id, i.id) = (item.org_id, item.injection_id)
        WHERE i.org_id = %(org_id)s AND i.session_id = %(id)s ORDER BY i.id
    """
    with api.runtime.database.autocommit() as tx:
        return tx.column(query, {"org_id": api.caller.org_id, "id": session.id})


def test_each_kind_of_trigger_tells_its_memory_once_and_is_recorded(api):
    api.remember(JEST, triggers={"commands": ["yarn jest"]})
    api.remember("Prices are whole cents.", triggers={"files": ["billing/*.py"]})
    api.remember("Start the broker with make up.", triggers={"errors": ["ECONNREFUSED 127.0.0.1:5672"]})
    api.remember("Tag first; the changelog is generated.", triggers={"tasks": ["cut a new release"]})
    agent = api.agent()
    assert told(agent.passes("grep 'yarn jest' docs")) == told(agent.reads("shipping/rates.py")) == ""
    assert JEST in told(agent.passes("cd web && CI=1 yarn jest | tail"))
    assert "whole cents" in told(agent.reads("billing/tax.py"))
    assert "make up" in told(agent.fails("node send.js", "Error: connect econnrefused  127.0.0.1:5672"))
    assert "Tag first" in told(agent.prompt("ok, time to cut the release"))
    assert told(agent.passes("yarn jest")) == told(agent.edits("billing/tax.py", "a", "b")) == ""
    assert triggers_of(api, agent) == ["command", "file", "error", "task"]
    agent.hook("PreCompact", trigger="auto")
    assert JEST in told(agent.passes("yarn jest"))


def test_a_subagent_is_told_what_its_parent_has_been_told(api):
    api.remember("Prices are whole cents.", triggers={"files": ["billing/"]})
    agent = api.agent()
    assert told(agent.reads("billing/tax.py"))
    assert "whole cents" in told(agent.reads("billing/tax.py", agent_id="a1", agent_type="Explore"))


def test_a_file_that_is_read_through_the_shell_or_in_a_nested_worktree_fires_too(api):
    api.remember("Prices are whole cents.", triggers={"files": ["billing/tax.py"]})
    assert told(api.agent().passes("sed -n 1,40p billing/tax.py"))
    assert told(api.agent().reads(".claude/worktrees/fix/billing/tax.py"))
    assert not told(api.agent().reads("../other/billing/tax.py"))


def test_the_error_of_any_tool_fires_and_a_file_that_merely_holds_it_does_not(api):
    api.remember("The tracker wants the team's key.", triggers={"errors": ["team key is required"]})
    agent, text = api.agent(), "Error: team key is required"
    given = {"file_path": "/home/dev/shop/tracker.py"}
    assert not told(agent.tool("PostToolUse", "Read", given, tool_response={"file": {"content": text}}))
    assert "tracker" in told(agent.tool("PostToolUseFailure", "mcp__linear__create", {}, error=text))


def test_a_memory_is_told_again_when_its_error_returns_but_not_at_each_try(api):
    api.remember("Start the broker with make up.", triggers={"errors": ["broker is down"], "always": True})
    agent = api.agent()
    assert "make up" in told(agent.start())
    assert "make up" in told(agent.fails("npm test", "Error: broker is down"))
    assert told(agent.fails("npm test", "Error: broker is down")) == ""
    agent.passes("npm test")
    assert "make up" in told(agent.fails("npm test", "Error: broker is down"))


def test_a_lesson_about_the_test_command_comes_before_the_tests_are_run(api):
    api.remember(JEST, triggers={"commands": ["yarn jest"]})
    api.remember("Sign with the hardware key.", triggers={"commands": ["git commit"]})
    assert told(api.agent().edits("server/main.go", "a", "b")) == ""
    assert told(api.agent().edits("README.md", "a", "b")) == ""
    assert JEST in told(api.agent().edits("web/cart.tsx", "a", "b"))
    assert "hardware key" in told(api.agent().prompt("looks good, commit it"))


def test_a_word_in_a_pasted_log_announces_no_command(api):
    api.remember("Dana owns the printer.", triggers={"commands": ["cargo build"]})
    log = "[ 12%] Building CXX object src/CMakeFiles/viewer.dir/mesh.cpp.o"
    assert told(api.agent().prompt(f"thanks\n{log}\n{log}")) == ""
    assert "Dana" in told(api.agent().prompt("thanks\nnow build it"))


def test_a_changed_trigger_acts_at_once(api):
    id = api.remember(JEST, triggers={"commands": ["yarn jest"]})["id"]
    assert told(api.agent().passes("yarn jest"))
    api.ok("PATCH", f"/api/learnings/{id}", {"triggers": {"commands": ["yarn e2e"]}})
    assert not told(api.agent().passes("yarn jest")) and told(api.agent().passes("yarn e2e"))
    api.ok("DELETE", f"/api/learnings/{id}")
    assert not told(api.agent().passes("yarn e2e"))
    api.ok("POST", f"/api/learnings/{id}/restore")
    assert told(api.agent().passes("yarn e2e")) and not told(api.agent(project="other").passes("yarn e2e"))


def test_the_triggers_of_a_skipped_repeat_count(api):
    api.remember(JEST, triggers={"commands": ["yarn jest"]})
    assert api.remember(JEST, triggers={"files": ["jest.config.js"]})["status"] == "skipped"
    assert JEST in told(api.agent().reads("jest.config.js"))


def test_tasks_past_the_few_that_a_prompt_embeds_get_their_vectors_in_the_background(api):
    api.remember("Tag first; the changelog is generated.", triggers={"tasks": ["publish a new version"]})
    for topic in ("logo", "invoice", "sitemap", "avatar", "cron"):
        api.remember(f"Mind the {topic}.", triggers={"tasks": [f"redo the {topic}", f"drop the {topic}"]})
    api.agent().start()
    api.settle()
    assert "Tag first" in told(api.agent().prompt("release the next version please"))


def test_a_call_needs_no_embedding(api, monkeypatch):
    api.remember(JEST, triggers={"commands": ["yarn jest"], "tasks": ["run the tests"]})
    monkeypatch.setattr(api.runtime.models, "current", lambda **_: pytest.fail("the model was asked for"))
    assert told(api.agent().passes("ls")) == "" and JEST in told(api.agent().passes("yarn jest"))


def decision(output):
    return output.get("hookSpecificOutput", {}).get("permissionDecision")


def test_the_users_typed_rule_guards_its_command_every_time_until_it_is_lifted(api):
    first = api.agent()
    first.prompt("Never run ./reset_db.sh without asking me.")
    first.stop()
    api.settle()
    agent = api.agent()
    for _ in range(2):
        answer = agent.is_about_to_run("bash ./reset_db.sh --all")
        assert decision(answer) == "ask"
        assert "without asking me" in answer["hookSpecificOutput"]["permissionDecisionReason"]
    assert decision(agent.is_about_to_run("./reset_db.sh", agent_id="a1", agent_type="Explore")) == "ask"
    assert agent.is_about_to_run("cat reset_db.sh") == {}
    (guard,) = api.learnings()
    api.ok("PATCH", f"/api/learnings/{guard['id']}", {"triggers": {**guard["triggers"], "guard": False}})
    assert agent.is_about_to_run("./reset_db.sh") == {}


def test_a_guard_that_gives_only_its_reason_is_injected_with_its_command(api):
    triggers = {"commands": ["./reset_db.sh"], "guard": True, "always": True}
    api.remember("It empties the shared database.", triggers=triggers)
    assert "ask before `./reset_db.sh`] It empties" in told(api.agent().start())


def test_a_lesson_without_a_guard_stops_nothing(api):
    api.remember(JEST, session_id="other", triggers={"commands": ["yarn jest"], "guard": True})
    assert api.agent().is_about_to_run("yarn jest") == {}


def test_each_fix_whose_error_a_prompt_quotes_is_injected(api):
    for name, error in (("tax", "KeyError: 'vat_rate'"), ("post", "ValueError: too heavy")):
        agent = api.agent()
        agent.fails(f"sh check_{name}.sh", error)
        agent.edits(f"{name}.py", f"{name}_limit = 5", f"{name}_limit = 21")
        agent.passes(f"sh check_{name}.sh", "")
    api.settle()
    text = told(api.agent().prompt("Why did we get KeyError: 'vat_rate', and then ValueError: too heavy?"))
    assert "tax_limit = 21" in text and "post_limit = 21" in text
