"""Causes, decisions, dead ends, patterns and open threads, from what was said and thought."""

import pytest

from tests.extract.session import Session

BUG = "The price page shows the wrong total after a currency change."
CURE = (
    "## Summary\n\n**Root cause:** `PriceCache` keyed its entries by product only, so euro prices were served"
    " for dollars.\n\n**Fix:** the key in `cache.py` now includes the currency.\n\n**Tests:** all 40 pass."
)


def cured(summary=CURE):
    return Session().user(BUG).edit("key = sku", "key = sku, currency", "cache.py").say(summary)


def test_a_summarys_cause_and_fix_become_a_solution_without_its_progress_report():
    solution = cured().one("WORKING_SOLUTION")
    assert "keyed its entries by product only" in solution.content
    assert "now includes the currency" in solution.content
    assert "40" not in solution.content
    assert (solution.origin, solution.evidence.files) == ("L1", ("cache.py",))


@pytest.mark.parametrize(
    "summary",
    [
        "The bug was that `PriceCache` ignored the currency in its key. I added the currency to the key.",
        "Totals were wrong because `PriceCache` ignored the currency. Fixed by keying on both.",
        "Done. It turned out that `PriceCache` ignored the currency of a price. The key now includes it.",
        "I see the issue! `PriceCache` ignored the currency of a price. I added it to the key.",
        "### The problem\n`PriceCache` ignored the currency of a price.\n### The solution\nKey on both.",
        "`PriceCache` ignored the currency, so stale euro prices came back. It now keys on both values.",
    ],
)
def test_a_cause_is_found_however_it_is_worded(summary):
    assert "`PriceCache` ignored the currency" in cured(summary).one("WORKING_SOLUTION").content


def test_an_error_that_the_user_pasted_names_the_problem():
    session = (
        Session()
        .user("I get this:\n```\nTypeError: Cannot read properties of null (reading 'sku')\n```")
        .edit()
    )
    session.say("I changed `renderCart` to skip the rows of deleted products before it formats their prices.")
    content = session.one("WORKING_SOLUTION").content
    assert "(reading 'sku')" in content
    assert "skip the rows" in content


def test_a_cause_in_a_thinking_block_is_found_when_the_answer_is_terse():
    session = (
        Session().user(BUG).think("The root cause is that `PriceCache` leaves the currency out of its key.")
    )
    solution = (
        session.edit("key = sku", "key = sku, currency", "cache.py").say("Fixed.").one("WORKING_SOLUTION")
    )
    assert "leaves the currency out" in solution.content
    assert "key = sku, currency" in solution.content


@pytest.mark.parametrize(
    "guess",
    [
        "The cache must be stale.",
        "The problem is probably that `Redis` holds stale prices from the last deploy.",
        "The root cause is a stale `Redis` cache that keeps prices from the last deploy.",
    ],
)
def test_a_guess_that_is_disproved_turns_later_is_not_kept(guess):
    session = Session().user(BUG).say(guess)
    for number in range(10):
        session.user(f"Show me file number {number} of the pricing module.").say("Here it is.")
    session.user("So what is it?").say("I was wrong about the cache: it is fresh.").edit().say(CURE)
    assert [draft.type for draft in session.kept()] == ["WORKING_SOLUTION"]
    assert "stale" not in session.kept()[0].content


def test_a_fix_that_the_user_sends_back_becomes_a_failed_approach():
    session = cured()
    claimed = session.one("WORKING_SOLUTION").key
    session.user("It still shows euros.").say("Let me look again.")
    assert claimed not in {draft.key for draft in session.drafts}
    content = session.one("FAILED_APPROACH").content
    assert all(part in content for part in ("wrong total", "includes the currency", "still shows euros"))


@pytest.mark.parametrize("words", ["There is still a comment on the PR.", "Do the same thing for taxes."])
def test_a_further_request_does_not_send_a_fix_back(words):
    assert [draft.type for draft in cured().user(words).kept()] == ["WORKING_SOLUTION"]


def test_an_unchecked_fix_is_withdrawn_when_the_next_prompt_reports_a_fault_in_it():
    report = "Now the cache throws a KeyError for prices that have no currency."
    assert cured().user(report).kept() == []
    checked = Session().user(BUG).edit().run("pytest", "40 passed").say(CURE).user(report)
    assert checked.kept("WORKING_SOLUTION")


def test_a_fix_that_is_reverted_becomes_a_failed_approach():
    session = cured().user("That doubles the memory that the cache needs.")
    session.edit("key = sku, currency", "key = sku", "cache.py").say("Reverted.")
    assert [draft.type for draft in session.kept()] == ["FAILED_APPROACH"]


def test_a_claim_of_success_over_a_failing_check_is_not_a_solution():
    assert not Session().user(BUG).edit().fail("pytest").say(CURE).kept("WORKING_SOLUTION")


@pytest.mark.parametrize(
    "words",
    [
        "I'll go with SQLite rather than Postgres because the tool has to run without a server.",
        "We decided to store prices as integer cents, since floats drift when they are summed.",
        "I chose `httpx` over `requests` because the client needs HTTP/2.",
        "Decision: keep the retry queue in Postgres instead of Redis, because we need transactions.",
        "I'm going to use a token bucket instead of a fixed window because bursts must be allowed.",
    ],
)
@pytest.mark.parametrize("how", ["say", "think"])
def test_a_decision_is_kept_with_its_reason(words, how):
    session = getattr(Session().user("Build the storage layer."), how)(words).edit().say("Done.")
    assert words.removeprefix("Decision: ")[1:] in session.one("ARCHITECTURAL_DECISION").content


def test_the_option_that_the_user_picks_is_a_decision_and_the_others_are_not():
    session = Session().user("How should uploads be stored, given that we run three servers?")
    session.say(
        "Options:\n\n1. **Local disk** - simplest, but each server sees only its own files.\n"
        "2. **S3** - shared by all servers, and files outlive a deploy.\n\nWhich do you prefer?"
    )
    assert session.kept() == []
    content = session.user("option 2").one("ARCHITECTURAL_DECISION").content
    assert "S3" in content
    assert "three servers" in content
    assert "Local disk" not in content


def test_an_answer_to_a_form_is_a_decision_unless_it_only_steers_the_session():
    def answered(question):
        asked = [{"question": question, "options": [{"label": "Soft", "description": "Set deleted_at"}]}]
        details = {"questions": asked, "answers": {question: "Soft"}}
        return Session().tool("AskUserQuestion", {"questions": asked}, details=details).kept()

    assert [d.content for d in answered("How are orders deleted?")] == [
        "How are orders deleted? The user chose: Soft. Set deleted_at."
    ]
    assert answered("How should I proceed?") == []


def test_the_users_own_decision_is_kept():
    words = "We decided to stay on REST because the mobile team cannot take GraphQL."
    assert words in Session().user(words).one("ARCHITECTURAL_DECISION").content


def test_a_commit_message_counts_only_when_it_says_why():
    why = "Move rate limits to the gateway\n\nEach worker kept its own counter, so limits grew with the pool."
    what = "Update the gateway\n\n- Add a limiter\n- Rename a file"
    kept = (
        Session()
        .run(f'git commit -m "{why}\n\nCo-Authored-By: A <a@b.c>"')
        .run(f'git commit -m "{what}"')
        .kept()
    )
    assert [draft.content for draft in kept] == [why.replace("\n\n", ". ")]


@pytest.mark.parametrize(
    "words",
    [
        "I tried `multiprocessing` for the import, but it did not work because connections cannot be"
        " pickled.",
        "Mocking `datetime.now` with `patch` doesn't work, because the type is implemented in C.",
        "Raising the pool size had no effect: the bottleneck is the single writer lock.",
        "Using websockets won't work here since the corporate proxy drops upgraded connections.",
    ],
)
@pytest.mark.parametrize("how", ["say", "think"])
def test_a_dead_end_is_kept_with_its_reason(words, how):
    session = getattr(Session().user("Speed up the import."), how)(words).edit().say("Done.")
    assert session.one("FAILED_APPROACH").content == words


@pytest.mark.parametrize(
    "words",
    [
        "In this codebase every handler returns a `Result` and never raises.",
        "Interesting! `yaml.load` silently turns the country code `NO` into a boolean.",
        "**Gotcha:** `schema.ts` is generated from `schema.prisma`, so edits to it are lost at the next"
        " build.",
        "All database access goes through the `Repository` classes in `store/`.",
    ],
)
def test_a_convention_or_a_surprise_is_a_pattern(words):
    session = Session().user("Add an export.").say(words).edit().say("Done.")
    assert words[-40:] in session.one("CODEBASE_PATTERN").content


def test_a_short_answer_about_code_that_was_read_is_a_pattern():
    session = Session().user("How are webhooks verified?").tool("Read", {"file_path": "hooks.py"})
    session.say(
        "`verify_signature` in `hooks.py` compares an HMAC of the raw body with the signature header."
    )
    pattern = session.one("CODEBASE_PATTERN")
    assert pattern.content.startswith("How are webhooks verified? `verify_signature`")
    assert pattern.evidence.files == ("hooks.py",)


@pytest.mark.parametrize(
    "words",
    [
        "Let me check `cart.py`, because the total is computed there.",
        "Perfect! All 12 tests pass and I pushed the branch.",
        "## Plan\n\n1. Add `Discount` instead of a flag, so that rules compose\n2. Run the tests",
        "The edit failed because `old_string` did not match, so I must read the file again.",
        "I'll use the Grep tool instead of `find` because it is faster.",
        "According to my memory, this project uses `pnpm` workspaces for all its packages.",
        "<afterwit-memory>In this repo every handler must return a `Result` value.</afterwit-memory>",
        "Maybe `orjson` doesn't work here because the keys are integers?",
        "I added a `Discount` class and updated `cart.py` to use it.",
    ],
)
def test_plans_progress_tool_misuse_guesses_and_echoes_are_not_learned(words):
    assert Session().user("Add discounts to the cart.").say(words).edit().say(words + " ").kept() == []


def test_a_plan_is_a_decision_only_once_it_has_been_carried_out():
    plan = (
        "Implement this plan:\n\n# Queue outgoing mail\n\n## Context\n\nSending inside the request makes"
        " checkout wait for the mail server.\n\n## Approach\n\nWrite to an outbox table.\n\n## Steps\n\n1."
        " Never skip tests"
    )
    session = Session().user(plan)
    assert session.say("I will start.").kept() == []
    (decision,) = session.edit().say("Done.").kept()
    assert decision.content == (
        "Implemented: Queue outgoing mail. Reason: Sending inside the request makes checkout wait for the"
        " mail server. Write to an outbox table. (cart.py)"
    )


def test_a_remark_on_how_a_tool_behaves_counts_when_a_failure_has_just_shown_it():
    words = "`alembic upgrade` requires the `DB_URL` variable, because `env.py` has no default."
    assert Session().say(words).edit().kept() == []
    assert Session().fail("alembic upgrade head", "KeyError: 'DB_URL'").say(words).one("CODEBASE_PATTERN")


def test_a_constraint_and_the_way_round_it_are_one_pattern():
    words = "SQLite doesn't support `ALTER COLUMN` on a table, so I'll copy the rows into a new table."
    pattern = Session().user("Widen the column.").say(words).edit().say("Done.").one("CODEBASE_PATTERN")
    assert pattern.content == words.replace(", so", ".")


def test_a_summary_keeps_how_the_new_code_behaves_and_not_its_list_of_changes():
    session = Session().user("Make the image uploads survive a poor connection.").edit()
    session.say(
        "- Added `retry.py` and updated the imports in three modules\n"
        "- `upload()` now retries only when the server gave no answer, because a repeated POST would"
        " duplicate."
    )
    content = session.one("ARCHITECTURAL_DECISION").content
    assert "a repeated POST would duplicate" in content
    assert "imports" not in content


def test_a_short_memory_is_rounded_out_from_the_summary():
    session = (
        Session().say("Running `prettier --write` mangled the Jinja templates: it split their tags.").edit()
    )
    session.say(
        "`.prettierignore` lists the Jinja templates, and `djlint` formats their tags. The logo is larger."
    )
    content = session.one("FAILED_APPROACH").content
    assert "`djlint` formats their tags" in content
    assert "logo" not in content


def test_open_items_are_a_thread_once_the_agent_stops_and_until_they_are_done():
    session = Session().user("Move the billing tables to the new schema.")
    session.todos(copy_invoices="completed", copy_refunds="pending", drop_old_tables="pending")
    assert session.kept() == []
    content = session.say("Stopping here.").one("OPEN_THREAD").content
    assert (
        content
        == 'Still to do for "Move the billing tables to the new schema.": copy refunds; drop old tables.'
    )
    assert session.user("Go on.").todos(copy_refunds="completed").say("Done.").kept() == []


def test_tasks_made_and_closed_one_by_one_are_followed():
    session = Session()
    for number, subject in enumerate(["Copy invoices", "Copy refunds"], 1):
        session.tool("TaskCreate", {"subject": subject}, f"Task #{number} created successfully: {subject}")
    session.tool("TaskUpdate", {"taskId": "1", "status": "completed"})
    assert session.handoff.next_steps == ("Copy refunds",)


def test_a_check_left_failing_is_a_thread_until_it_passes():
    session = Session().user("Fix the cart.").fail().say("I could not find it.")
    assert "expected 5" in session.one("OPEN_THREAD").content
    assert not session.user("Try again.").edit().run("sh check.sh").kept("OPEN_THREAD")


def test_what_the_last_answer_admits_is_undone_is_a_thread():
    session = Session().user("Add CSV and PDF export to the reports page.").edit()
    session.say("CSV export is in. The PDF export still needs a page template.")
    assert "PDF export still needs" in session.one("OPEN_THREAD").content


@pytest.mark.parametrize(
    ("words", "type"),
    [
        ("Thanks. Now refactor the module, with no change in behaviour.", "WORKING_SOLUTION"),
        ("Great. Add caching, but make sure it still shows the discount.", "WORKING_SOLUTION"),
        ("Now rewrite it in SQL; it should give the same result.", "WORKING_SOLUTION"),
        ("Nice. Do we still get the VAT from the config?", "WORKING_SOLUTION"),
        ("I have the same problem in invoice.py, fix it there too.", "WORKING_SOLUTION"),
        ("まだコミットしないで。", "WORKING_SOLUTION"),
        ("It should be in dollars but it still shows euros.", "FAILED_APPROACH"),
        ("Why is it still wrong?", "FAILED_APPROACH"),
        ("No change.", "FAILED_APPROACH"),
        ("まだエラーが出ます。", "FAILED_APPROACH"),
    ],
)
def test_a_wish_that_something_stays_is_told_from_a_complaint_that_it_has(words, type):
    assert [draft.type for draft in cured().user(words).say("OK.").kept()] == [type]


def test_code_in_a_sentence_is_not_taken_for_markdown():
    cause = "The root cause was that `handlers[name](event)` got no `**kwargs`, so `2**10` was lost."
    assert cause in cured(cause).one("WORKING_SOLUTION").content


def test_what_a_pasted_text_decides_or_puts_off_is_not_put_in_the_users_mouth():
    email = "We decided to use MongoDB because it scales. We will fix the billing export to the depot later."
    assert len(Session().user(email).kept()) == 2
    assert Session().user(f"Here is the email from Bob:\n{email}").kept() == []


def test_a_commit_message_may_stand_in_single_quotes():
    why = "Totals were off by a cent because `round()` was applied to each line."
    session = Session().run(f"git commit -m 'fix: round totals once' -m '{why}'", "[main 1a2b3c4] fix")
    assert session.one("WORKING_SOLUTION").content == f"Round totals once. {why}"
