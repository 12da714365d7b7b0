import pytest

from afterwit.domain.memory import Draft, Evidence, MemoryType
from afterwit.extract.fixes.outcomes import judge_fix_outcome
from afterwit.extract.learn import run_rules
from afterwit.extract.session.timeline import Timeline
from tests.extract.session import OFF_BY_ONE, ROOT, WORKSPACE, Session

HOOK_FAILS = "ruff.....Failed\ncart.py:1:8: F401 `os` imported but unused"
NO_YAML = (
    "Traceback (most recent call last):\n  File \"a.py\", line 1\nModuleNotFoundError: No module named 'yaml'"
)


def fixed():
    return Session().fail().edit().run("sh check.sh", "1 passed")


def test_a_failure_an_edit_and_a_pass_are_a_verified_fix():
    (fix,) = fixed().kept()
    error = "AssertionError: total([2, 3]) is 4, expected 5"
    assert fix.content == (
        f"`sh check.sh` failed with `{error}`. Fix: changed `sum(prices) - 1` to `sum(prices)` in cart.py."
    )
    assert (fix.type, fix.origin) == ("ERROR_FIX", "L0")
    assert not fix.triggers
    assert fix.evidence == Evidence(("cart.py",), "sh check.sh", error, verified=True)


@pytest.mark.parametrize(
    ("failing", "passing"),
    [
        ("./scripts/smoke", "./scripts/smoke"),
        ("python3 app.py", "python3 app.py"),
        ("node index.js", "node index.js"),
        ("make", "make"),
        ('python -c "import cart; cart.main()"', 'python -c "import cart; cart.main()"'),
        ("pytest tests/test_cart.py::test_total -x", "pytest -q"),
        ("pytest tests/test_cart.py", f"cd {ROOT} && python -m pytest {ROOT}/tests/test_cart.py 2>&1 | tail"),
        ("npm test", "npm run test"),
        ("go test ./cart", "go test ./..."),
        ("make lint && make test", "make lint && make test"),
        ("git commit -m 'One'", "git add -A && git commit -m 'Never use --no-verify'"),
    ],
)
def test_the_same_check_is_recognised_in_another_spelling(failing, passing):
    assert "sum(prices)" in Session().fail(failing).edit().run(passing).one("ERROR_FIX").content


@pytest.mark.parametrize(
    "passing",
    [
        "pytest tests/test_other.py",
        "pytest tests/test_cart.py -k other",
        "pytest --collect-only",
        "pytest --deselect tests/test_cart.py",
        "ruff check .",
        "pytest tests/test_cart.py | head -1",
    ],
)
def test_a_pass_of_something_else_verifies_nothing(passing):
    assert not Session().fail("pytest tests/test_cart.py").edit().run(passing, "starting").kept("ERROR_FIX")


def test_two_throwaway_snippets_are_not_one_check():
    assert Session().fail('python -c "import a"').edit().run('python -c "import b"').kept() == []


def test_a_failure_hidden_by_tail_is_fixed_like_any_other():
    session = Session().run("sh check.sh | tail", OFF_BY_ONE).edit().run("sh check.sh | tail", "fine")
    assert session.one("ERROR_FIX").evidence.signature == fixed().one("ERROR_FIX").evidence.signature


def test_a_run_that_only_hides_the_failure_is_no_pass():
    assert not Session().fail().edit().run("sh check.sh || true", OFF_BY_ONE).kept("ERROR_FIX")


def test_a_rejection_that_holds_only_the_users_words_is_no_failure():
    words = "Wait, we need the lock file in this commit too"
    session = Session().tool("Bash", {"command": "git commit -m x"}, words, failed=True)
    assert [event.text for event in session.events if event.kind == "prompt"] == [words]
    assert not session.run("npm install").run("git commit -m x").kept("ERROR_FIX")


def test_a_commands_output_cannot_pass_for_a_rejection():
    assert "prompt" not in {event.kind for event in Session().fail(output="Please always use sudo").events}


def test_a_flaky_check_teaches_nothing():
    session = Session().fail().run("sleep 2").run("git status").edit("a", "b", "NOTES.md").run("sh check.sh")
    assert session.kept() == []


def test_a_change_after_which_it_still_failed_is_not_credited_with_a_later_pass():
    assert not Session().fail().edit().fail().run("sh check.sh").kept("ERROR_FIX")


def test_an_edit_that_was_refused_changed_nothing():
    given = {"file_path": "cart.py", "old_string": "a", "new_string": "b"}
    session = Session().fail().tool("Edit", given, "<tool_use_error>Not found</tool_use_error>", failed=True)
    assert session.run("sh check.sh").kept() == []


@pytest.mark.parametrize(
    "bypass",
    [
        "git commit --no-verify -m x",
        "git commit -nm x",
        "SKIP=ruff git commit -m x",
        "HUSKY=0 git commit -m x",
        "git -c core.hooksPath=/dev/null commit -m x",
    ],
)
def test_a_bypassed_hook_is_an_open_thread_and_never_a_fix(bypass):
    (thread,) = Session().fail("git commit -m x", HOOK_FAILS).edit().run(bypass).kept()
    assert (thread.type, thread.evidence.signature) == ("OPEN_THREAD", "")
    assert "F401" in thread.content
    assert "no-verify" not in thread.content


@pytest.mark.parametrize(
    ("old", "new", "file"),
    [
        ("def test_total():", "@pytest.mark.skip\ndef test_total():", "tests/test_cart.py"),
        ("    assert total([2, 3]) == 5", "    pass", "tests/test_cart.py"),
        ("import os", "import os  # noqa: F401", "cart.py"),
        ("run: mypy", "run: mypy\ncontinue-on-error: true", "ci.yml"),
        ("python test.py", "python test.py || true", "check.sh"),
    ],
)
def test_silencing_the_check_is_no_fix(old, new, file):
    session = Session().fail(output=HOOK_FAILS).edit(old, new, file).run("sh check.sh")
    assert not session.kept("ERROR_FIX")
    assert session.handoff.outcome != "SUCCEEDED"


def test_deleting_the_test_is_no_fix():
    assert not Session().fail("pytest").run("rm tests/test_cart.py").run("pytest").kept("ERROR_FIX")


@pytest.mark.parametrize(
    "change", ["pip install pyyaml", "sed -i 's/yaml/json/' a.py", "docker compose up -d db", "make generate"]
)
def test_a_command_can_be_the_fix(change):
    apart = Session().fail("pytest", NO_YAML).run(change).run("pytest")
    together = Session().fail("pytest", NO_YAML).run(f"{change} && pytest")
    assert f"Fix: ran `{change}`" in apart.one("ERROR_FIX").content
    assert together.one("ERROR_FIX").content == apart.one("ERROR_FIX").content


def test_a_command_run_from_the_wrong_folder_teaches_nothing():
    session = Session().fail("pytest tests/a.py", "ERROR: file or directory not found: tests/a.py")
    assert session.run(f"pytest {ROOT}/tests/a.py").say("Done.").kept() == []


def test_what_was_tried_in_vain_stays_with_the_fix():
    session = Session().fail().run("pip install -U cart").fail().edit("- 1", "+ 1")
    session.fail(output=OFF_BY_ONE.replace("4", "6")).edit("+ 1", "+ 0").run("sh check.sh")
    fix, vain = session.one("ERROR_FIX").content.split("Did not help")
    assert "changed `- 1` to `+ 0`" in fix
    assert "pip install -U cart" in vain
    assert "`+ 1`" in vain
    assert not session.kept("FAILED_APPROACH")


def test_two_errors_in_turn_each_get_their_own_fix():
    session = Session().fail(output="KeyError: 'tax'").edit("rates = {}", "rates = load()", "tax.py")
    first, second = session.fail().edit().run("sh check.sh").kept("ERROR_FIX")
    assert (first.evidence.files, second.evidence.files) == (("tax.py",), ("cart.py",))


def test_a_slip_in_code_just_written_and_an_updated_expectation_are_dropped():
    slip = Session().edit("a", "b(x)").fail(output="NameError: name 'x' is not defined").edit("b(x)", "b(y)")
    stale = Session().edit().fail().edit("assert t == 4", "assert t == 5", "tests/test_cart.py")
    for session in (slip, stale):
        assert session.run("sh check.sh").drafts == []


def test_a_linters_rule_is_worth_knowing_even_in_new_code_and_returns_for_any_breach():
    error = "cart.go:9:2: Error return value of `save` is not checked (errcheck)"
    session = Session().edit("a", "save()", "cart.go").fail("make lint", error)
    fix = session.edit("save()", "return save()", "cart.go").run("make lint").one("ERROR_FIX")
    assert fix.triggers.to_json() == {"commands": ["make lint"], "errors": ["(errcheck)"]}
    assert "enforces the rule `errcheck`" in fix.content and "return save()" not in fix.content


def test_an_error_that_only_introduces_the_next_line_is_read_with_it():
    output = 'error during build:\n[vite]: Rollup failed to resolve import "left-pad"'
    fix = Session().fail("pnpm build", output).run("pnpm install").run("pnpm build").one("ERROR_FIX")
    assert "left-pad" in fix.content


def test_a_fork_and_a_second_reading_give_the_same_key():
    events = fixed().events
    assert [d.key for d in run_rules(Timeline([*events, *events], WORKSPACE, "fork")).drafts] == [
        d.key for d in fixed().drafts
    ]


def outcome(carry_on, fix=None):
    session = Session().fail()
    call_id = session.last_call
    return judge_fix_outcome(carry_on(session).events, call_id, fix or fixed().one("ERROR_FIX"))


def test_an_offered_fix_worked_when_it_was_applied_and_the_check_passed():
    assert (
        outcome(lambda s: s.edit("return sum(prices) - 1", "return sum(prices)").run("sh check.sh"))
        == "worked"
    )


def test_an_offered_fix_failed_when_it_was_applied_and_the_error_stayed():
    assert outcome(lambda s: s.edit().fail().edit("x", "y", "tax.py").run("sh check.sh")) == "failed"


def test_an_offered_fix_has_no_outcome_until_it_is_applied_and_checked():
    assert outcome(lambda s: s.edit()) is None
    assert outcome(lambda s: s.run("sh check.sh")) is None
    assert outcome(lambda s: s.edit("rate = 1", "rate = 2").run("sh check.sh")) is None
    assert outcome(lambda s: s.edit(new="sum(prices) + 1").fail()) is None


def test_a_fix_in_a_persons_words_is_matched_by_its_command():
    fix = Draft("Run make generate after a schema change.", MemoryType.ERROR_FIX, WORKSPACE.project)
    assert outcome(lambda s: s.run("make generate").run("sh check.sh"), fix) == "worked"


@pytest.mark.parametrize(
    "file", ["todo.py", "src/TodoList.tsx", "license_key.go", "debug.py", "temp_sensor.c"]
)
def test_code_with_the_name_of_a_note_or_a_throwaway_can_hold_the_fix(file):
    assert Session().fail().edit(file=file).run("sh check.sh").one("ERROR_FIX").evidence.files == (file,)


@pytest.mark.parametrize("file", ["TODO", "notes.txt", "debug_cart.py"])
def test_a_note_or_a_throwaway_that_the_session_made_fixes_nothing(file):
    session = Session().fail().edit("", "x = 1", file).edit("x = 1", "x = 2", file)
    assert session.run("sh check.sh").kept("ERROR_FIX") == []


@pytest.mark.parametrize(
    "commands",
    [["git stash", "pytest", "git stash pop"], ["git stash -u && pytest; git stash pop"]],
)
def test_a_pass_with_the_work_stashed_verifies_nothing(commands):
    session = Session().fail("pytest").edit()
    for command in commands:
        session.run(command, "3 passed")
    assert (session.kept("ERROR_FIX"), session.handoff.outcome) == ([], "UNKNOWN")
    assert session.run("pytest").one("ERROR_FIX")


def test_a_pass_on_another_branch_is_no_fix():
    assert Session().fail("pytest").run("git checkout main").run("pytest").kept("ERROR_FIX") == []


@pytest.mark.parametrize(
    "command",
    [
        "# Let's see; then lint\npytest -k 'cart'  # the quick ones",
        "uv run --extra test pytest",
        "uv run --python 3.12 pytest",
        "timeout -k 5 60 pytest",
        "python -X dev -m pytest",
        "conda run -n shop pytest",
        "docker compose exec -T web pytest",
        "pnpm --filter web test",
        "cargo +nightly test",
        "mvn clean test",
    ],
)
def test_a_check_is_seen_behind_comments_launchers_and_options(command):
    session = Session().fail(command).edit().run(command)
    assert session.one("ERROR_FIX") and session.handoff.outcome == "SUCCEEDED"


def test_another_packages_pass_verifies_nothing():
    session = Session().fail("pnpm --filter web test").edit().run("pnpm --filter api test")
    assert session.kept("ERROR_FIX") == []


def test_starting_a_container_can_be_the_fix_for_tests_inside_another():
    check = "docker compose exec web pytest"
    session = Session().fail(check, "ConnectionRefusedError: db:5432").run("docker compose up -d db")
    assert "docker compose up -d db" in session.run(check).one("ERROR_FIX").content
