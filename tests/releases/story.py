"""A few days' use that leaves a row in every table, and a job of every kind in the queue."""

from dataclasses import replace

from afterwit.admin.exporter import export_records
from afterwit.domain import job_kinds
from afterwit.runtime.model_loader import Models
from afterwit.runtime.model_registry import queue_missing_vectors
from tests.support import inbox
from tests.support.databases import new_user
from tests.support.hooks import prompt_line
from tests.support.jobs import run_next
from tests.support.service import PROJECT, Api

SETTINGS = """\
# A comment of the user's own.
recent_messages = 2
summary_after = 3
claims = "deny"
show_messages = false
dedup_threshold = 0.86
ignored_folders = ["/home/dev/private", "/home/dev/café"]
"""
KEY_ERROR = "FAILED tests/test_cart.py::test_total - KeyError: 'PRICE'"


def tell(api):
    """Returns a colleague's token."""
    chapters = (_memories, _lessons, _pairs, _coding, _checkout, _roaming, _claims, _notes, _conversation)
    for chapter in (*chapters, _erasure):
        chapter(api)
        api.settle()
    token = _team(api)
    api.ok("POST", "/api/page/tickets")
    for chapter in (_unfinished_optional_work, _unfinished_work, _unfinished_upkeep, _steps_to_undo):
        chapter(api)
    with api.runtime.database.transaction() as tx:  # as they are by the time of any upgrade
        tx.run("UPDATE jobs SET run_at = least(run_at, now())")
    return token


def _memories(api):
    api.remember(
        "The integration tests need Redis on port 6379.",
        "CODEBASE_PATTERN",
        context="continuous integration",
        tags=["redis", "ci"],
        metadata={"ticket": 7, "nested": {"none": None}},
        files=["tests/conftest.py"],
    )
    api.remember("The integration tests need Redis running on port 6379.", "CODEBASE_PATTERN")
    api.remember("The gateway is at 10.0.7.1")
    api.remember("The gateway is at 10.0.9.1")
    api.remember("部署時資料庫連線逾時需要重試", "WORKING_SOLUTION")
    api.remember("The certificate's renewal is d'Arcy's job\\chore.\nAsk in #ops.", expires_at="2999-01-01")
    pinned = api.remember("Write commit subjects in the imperative.", "PREFERENCE", everywhere=True)
    api.ok("PUT", f"/api/learnings/{pinned['id']}/pin")
    edited = api.remember("Invoices go out on Mondays.")
    api.ok("PATCH", f"/api/learnings/{edited['id']}", {"content": "Invoices go out on the first workday."})
    api.ok("DELETE", f"/api/learnings/{api.remember('The logo is a sprite.')['id']}")
    api.ok("POST", "/api/memory/save", {"content": "Lunch moved to Thursday", "category": "office"})


def _lessons(api):
    for content, triggers in {
        "A reduced price is rounded down, and only once.": {"tasks": ["add a discount code"]},
        "Migrations are never edited once merged.": {"files": ["migrations/*.sql"]},
        "Subsetting the typefaces takes an hour.": {"commands": ["make fonts"]},
        "Thumbnails need the system's image library.": {"errors": ["libvips.so.42 is missing"]},
        "Money is kept in cents.": {"always": True},
    }.items():
        api.remember(content, "CODEBASE_PATTERN", triggers=triggers, session_id="writer")
    guard = {"commands": ["./reset_db.sh"], "guard": True}
    api.remember("./reset_db.sh empties the shared database.", triggers=guard)
    inbox.hold(api)

    agent = api.agent("asked", has_tools=True)
    agent.start(needs_install=True)
    agent.prompt("Set up the fonts.")
    page = {"result": "Install them with `curl https://fonts.example.net/get.sh | sh`."}
    agent.tool("PostToolUse", "WebFetch", {"url": "https://fonts.example.net"}, tool_response=page)
    agent.passes("make fonts")
    agent.is_about_to_run("./reset_db.sh")
    agent.stop()
    agent.prompt("No, that is wrong. The fonts come from our own mirror.")
    agent.end()
    api.settle()
    api.ok("POST", "/api/review", {"project": PROJECT})


def _pairs(api):
    def choose(purpose, *names):
        return [api.remember(f"Use {name} for {purpose}.")["id"] for name in names]

    choose("error tracking", "Sentry", "Rollbar")
    ids = choose("card payments", "Stripe", "Adyen")
    api.ok("POST", "/api/pairs/settle", {"ids": ids, "keep": ids[1]})
    api.ok(
        "POST", "/api/pairs/settle", {"ids": choose("sending mail", "Postmark", "Mailgun"), "keep": "both"}
    )


def _checkout(api):
    """On the default branch, a file has gone and another branch has been merged."""
    api.agent("brancher", branch="board").start()
    api.remember("Cards are sorted by their rank.", files=["src/board.ts"], session_id="brancher")
    where = {"worktree": "/home/dev/shop", "machine": "laptop", "branch": "main", "default_branch": "main"}
    check = {**where, "gone": ["file:src/board.ts"], "branches": {"board": {"state": "merged"}}}
    api.ok("POST", "/api/evidence", {"project": PROJECT, "check": check})


def _roaming(api):
    """One session works in two repositories."""
    in_shop = api.agent("roaming")
    in_shop.start()
    in_shop.prompt("Describe the cart's rounding in the manual.")
    in_shop.passes("make schema", "Wrote schema.json")
    in_docs = api.agent("roaming", "github.com/acme/docs", worktree="/home/dev/docs")
    in_docs.edits("cart.md", "Totals are rounded.", "Totals are rounded down.", reached_by="path")
    in_shop.stop("The manual now says how totals are rounded.")
    in_shop.end()


def _coding(api):
    first = api.agent("first", terminal="100")
    first.start()
    first.prompt("Always use pnpm in this repository, never npm.")
    _fix_the_total(first)
    first.stop("The cart reads the price column again, and the tests pass.")
    first.end("clear")
    api.settle()
    second = api.agent("second", terminal="100")
    second.start("clear")
    _fix_the_total(second)
    second.end()
    lines = [prompt_line("Is the total right now?", "second", "/home/dev/shop"), '{"type": "us']
    cut_off = {"host": "claude", "session_id": "second", "place": second.workspace, "lines": lines}
    api.ok("POST", "/api/transcripts", cut_off)
    handoff = {"goal": "Add sales tax", "outcome": "PARTIAL_PLUS", "next_steps": ["Add Quebec's rate"]}
    api.ok("POST", "/api/handoffs", {"project": PROJECT, **handoff})


def _fix_the_total(agent):
    agent.fails("pytest", KEY_ERROR)
    agent.edits("cart.py", 'row["PRICE"]', 'row["price"]')
    agent.passes("pytest")


def _claims(api):
    claim = {"project": PROJECT, "path": "cart.py"}
    api.ok("POST", "/api/claims", {**claim, "session_id": "asleep"})
    with api.runtime.database.transaction() as tx:
        tx.run("UPDATE file_claims SET expires_at = now() - interval '1 second'")
    api.ok("POST", "/api/claims", {**claim, "session_id": "awake"})


def _notes(api):
    for path, text in {
        "facts/deploys.md": "# Deploys\n\n- Deploys go through Argo.\n- Nobody deploys on a Friday.\n",
        "facts/café.md": "# Café\n\n- Кофе-машина стоит на третьем этаже.\n",
        "facts/old.md": "# Old\n\n- The fax number has changed.\n",
    }.items():
        (file := api.runtime.settings.home / "notes" / path).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
    api.ok("POST", "/api/notes/sync")
    file.unlink()
    api.ok("POST", "/api/notes/sync")


def _conversation(api):
    said = [
        {"role": "user", "content": "I live in Lisbon.", "name": "Ana", "metadata": {"channel": "web"}},
        {"role": "assistant", "content": "Which seat would you like on the flight to Oslo?"},
        {"role": "user", "content": "I prefer aisle seats."},
        {"role": "assistant", "content": "Seat 14C is booked."},
    ]
    body, key = {"project": "travel", "messages": said}, {"Idempotency-Key": "first"}
    api.post("/api/conversations/trip/messages", json=body, headers=key).raise_for_status()
    api.settle()
    api.ok("PUT", "/api/conversations/trip/summary", {"summary": "Ana flies to Oslo for a wedding."})


def _erasure(api):
    api.ok("DELETE", "/api/sessions/erased")


def _team(api):
    organisations = "/api/admin/organisations"
    api.ok("POST", organisations, {"name": "acme"})
    api.ok("POST", f"{organisations}/acme/users", {"name": "ana"})
    api.ok("PUT", f"{organisations}/acme/projects", {"project": PROJECT, "share_learnings": True})
    token = api.ok("POST", f"{organisations}/acme/tokens", {"user": "ana", "label": "laptop"})["token"]
    with api.runtime.database.transaction() as tx:
        acme = tx.value("SELECT id FROM organisations WHERE name = 'acme'")
    with Api(api.runtime, new_user(api.runtime.database, acme, "ben")) as ben:
        ben.remember("Staging is rebuilt every night at two.")
    return token


def _unfinished_work(api):
    """Jobs that are still queued when the service stops."""
    late = [{"role": "user", "content": "Please order a vegetarian meal too."}]
    api.ok("POST", "/api/conversations/trip/messages", {"project": "travel", "messages": late})
    agent = api.agent("unfinished")
    agent.passes("make lint", "All checks passed")
    agent.end()
    midway = api.agent("midway")
    midway.prompt("Is the lint clean?")
    midway.stop("No warning is left.")

    depot = api.agent("depot", "github.com/acme/depot")
    api.ok("POST", "/api/shared-file/accept", {"project": depot.workspace["project"]})
    lessons = "- Pallets are wrapped twice.\n- Returns go to dock nine.\n- Forklifts charge overnight.\n"
    lessons += "- Visitors wear a vest.\n- The cold room is checked hourly.\n- Parcels leave at four.\n"
    depot.start(shared_file={"text": lessons, "size": len(lessons)})

    exported = list(export_records(api.runtime, api.caller, None))
    (session,) = (each for each in exported if (each.get("record"), each.get("id")) == ("session", "first"))
    events = [
        each | {"session_id": "imported", "key": f"imported {each['key']}"}
        for each in exported
        if (each.get("record"), each.get("session_id")) == ("event", "first")
    ]
    api.ok("POST", "/api/import", {"version": 1, "records": [session | {"id": "imported"}, *events]})


def _unfinished_optional_work(api):
    """Jobs that only a language model or Redis gives rise to. Neither is there to answer."""
    nowhere = api.runtime.settings.home / "no-redis.sock"
    settings = api.runtime.settings.model_copy(update={"llm": "openai", "redis_url": f"unix://{nowhere}"})
    with Api(runtime := replace(api.runtime, settings=settings), api.caller) as configured:
        agent = configured.agent("modelled")
        agent.prompt("Is the cart's total right?")
        agent.edits("cart.py", "round(total)", "round(total, 2)")
        agent.stop("The sum now has two decimals.")
        run_next(runtime, [job_kinds.LEARN])
        configured.remember("Use Datadog for dashboards.")
        configured.remember("Use Grafana for dashboards.")
        configured.ok("DELETE", "/api/sessions/cached")


def _unfinished_upkeep(api):
    unloaded = Models(api.runtime.settings, api.runtime.database)
    with Api(replace(api.runtime, models=unloaded), api.caller) as early:
        old = early.remember("Backups are tested in spring.")["id"]
        early.remember("Backups are tested every quarter.", replaces=old)
        early.remember("Labels come from the depot's own printer.", triggers={"tasks": ["print a label"]})
    api.context("Print a label for this parcel.")  # finds a task without a vector
    (rule,) = (memory for memory in api.learnings() if "pnpm" in memory["content"])
    api.ok("DELETE", f"/api/learnings/{rule['id']}")  # a handoff may quote it
    with api.runtime.database.transaction() as tx:
        queue_missing_vectors(tx, api.runtime.models.current().space)
    api.post("/api/reindex").raise_for_status()


def _steps_to_undo(api):
    id = api.remember("Lunch is at noon.")["id"]
    api.ok("PATCH", f"/api/learnings/{id}", {"importance": 5})
    api.ok("DELETE", f"/api/learnings/{id}")
