"""Invented sessions in other stacks and voices, each with the words that its lessons must hold together."""

from tests.extract.session import REJECTED, Session


def rails_deploy():
    s = Session().user(
        "heroku release phase blew up again\n\nPG::ActiveSqlTransaction: ERROR:  CREATE INDEX CONCURRENTLY"
        " cannot run inside a transaction block\n/app/db/migrate/20260211_index_orders.rb:3:in `change'"
    )
    s.say("I'll look at the migration.").tool("Read", {"file_path": "db/migrate/20260211_index_orders.rb"})
    s.say(
        "Rails wraps each migration in a transaction, and Postgres refuses a concurrent index build inside"
        " one. The migration needs `disable_ddl_transaction!`."
    )
    s.edit("def change", "disable_ddl_transaction!\n  def change", "db/migrate/20260211_index_orders.rb")
    s.say("Added `disable_ddl_transaction!` to the migration. Push again when you're ready.")
    s.user("deployed, thanks. now add a csv export of orders")
    s.edit("", "class OrdersCsvService", "app/services/orders_csv_service.rb")
    s.say("Added `OrdersCsvService` and a route for it.")
    s.user("we don't do service objects here, that sort of thing lives in a concern on the model")
    s.run("rm app/services/orders_csv_service.rb")
    s.edit("", "module Exportable", "app/models/concerns/exportable.rb")
    s.say("Moved the export into an `Exportable` concern, included by `Order`.")
    return s, [("concurrent", "disable_ddl_transaction"), ("service objects", "concern")]


def android_build():
    s = Session().user("Bump Room to 2.7 and get the app building")
    s.edit('room = "2.5.2"', 'room = "2.7.0"', "gradle/libs.versions.toml")
    s.fail("./gradlew assembleDebug", "e: java.lang.IllegalAccessError: KaptJavaCompiler\nBUILD FAILED in 9s")
    s.say("kapt reaches into javac internals that JDK 21 has closed off. Moving Room's compiler over to KSP.")
    s.edit("kapt(libs.room.compiler)", "ksp(libs.room.compiler)", "app/build.gradle.kts")
    s.run("./gradlew assembleDebug", "BUILD SUCCESSFUL in 41s").say("Room is on 2.7.0 and the app builds.")
    return s, [("kapt", "JDK 21", "ksp")]


def terraform_state():
    s = Session().user(
        "rename the bucket module from `assets` to `static_assets`, nothing else should change"
    )
    s.edit('module "assets"', 'module "static_assets"', "infra/main.tf")
    s.run("terraform plan", "Plan: 3 to add, 0 to change, 3 to destroy.")
    s.say(
        "That plan would destroy the bucket. Terraform tracks resources by address, so a renamed module reads"
        " as delete-and-create unless a `moved` block maps the old address to the new one."
    )
    s.edit("", "moved {\n  from = module.assets\n  to = module.static_assets\n}", "infra/moved.tf")
    s.run("terraform plan", "No changes.").say("Renamed. The plan is empty now.")
    return s, [("renamed module", "`moved`")]


def flutter_codegen():
    s = Session().user("add a nickname field to the Profile model")
    s.edit("String name,", "String name,\n String? nickname,", "lib/profile.dart")
    s.run("dart run build_runner build", "[INFO] Found 4 declared outputs which already exist on disk.")
    s.say("Nothing was regenerated. Let me try with another flag.")
    s.run("dart run build_runner build --delete-conflicting-outputs", "Succeeded after 6s with 4 outputs")
    s.say(
        "`Profile` has a `nickname`. After changing a freezed model, regenerate with:\n\n```bash\n"
        "dart run build_runner build --delete-conflicting-outputs\n```\n\nWithout the flag it stops at a"
        " prompt and writes nothing."
    )
    return s, [("build_runner", "--delete-conflicting-outputs")]


def spanish_dates():
    s = Session().user("Añade la fecha de vencimiento a la factura")
    s.edit("", "$vence = date('m/d/Y', $ts);", "src/Factura.php").say("He añadido la fecha a `Factura`.")
    s.user("No, las fechas van con Carbon y en formato d/m/Y, los clientes son de España")
    s.edit("date('m/d/Y', $ts)", "Carbon::parse($ts)->format('d/m/Y')", "src/Factura.php")
    s.say("Tienes razón. Ahora `Factura` usa `Carbon` con el formato `d/m/Y`.")
    return s, [("Carbon", "d/m/Y")]


def japanese_hydration():
    s = Session().user("トップページで Hydration failed のエラーが出る。直して")
    s.tool("Read", {"file_path": "app/Clock.tsx"})
    s.say(
        "`Clock` が描画中に `toLocaleString()` を呼んでいるため、サーバーとブラウザで文字列が一致しません。"
        "`useEffect` の中に移します。"
    )
    s.edit("const t = d.toLocaleString()", "useEffect(() => setT(d.toLocaleString()), [])", "app/Clock.tsx")
    s.say("時刻の整形を `useEffect` に移しました。")
    s.user("コメントは日本語じゃなくて英語で書いてほしい")
    s.edit("// 時刻を整形する", "// Format the time", "app/Clock.tsx").say("コメントを英語に直しました。")
    return s, [("toLocaleString", "useEffect"), ("コメント", "英語")]


def rust_deadlock():
    s = Session().user("the ingest worker freezes after a few minutes under load, no panic, nothing in logs")
    s.say("Could be the channel filling up. Let me raise its capacity.")
    s.edit("channel(16)", "channel(4096)", "src/ingest.rs").run("cargo run --bin soak", "stalled at 182s")
    s.say("Same stall with a bigger channel, so capacity isn't it.")
    s.edit("channel(4096)", "channel(16)", "src/ingest.rs").tool("Read", {"file_path": "src/batch.rs"})
    s.edit("let g = self.buf.lock();", "let rows = take(&mut *self.buf.lock());", "src/batch.rs")
    s.run("cargo run --bin soak", "ok after 600s")
    s.say(
        "`flush()` held the `parking_lot` guard across an `.await`. With every tokio worker parked on that"
        " mutex, nothing was left to poll the task holding it.\n\nIt takes the rows out and drops the guard"
        " before awaiting now. Ten-minute soak is clean."
    )
    return s, [("guard", ".await", "freezes")]


def data_discussion():
    s = Session().user("Should the orders model in dbt be incremental? It takes 40 minutes.")
    s.say(
        "Yes. I'd key it on `updated_at` with a merge strategy.\n\nAn append strategy is cheaper but wrong"
        " here, as refunds rewrite old rows."
    )
    s.user(
        "Careful, Fivetran backfills land up to 3 days late with their original updated_at, so you need a"
        " lookback window"
    )
    s.edit("", "where updated_at > dateadd(day, -3, (select max(updated_at) from {{ this }}))", "orders.sql")
    s.run("dbt build -s orders", "Completed successfully")
    s.say("`orders` is incremental, merging on `order_id` with a 3-day lookback. It builds in 90 seconds.")
    return s, [("Fivetran", "lookback")]


def dotnet_feature():
    s = Session().user("Add an endpoint that lets support staff resend an invoice email")
    s.tool("Read", {"file_path": "Api/Invoices.cs"}).edit("", "MapPost(resend)", "Api/Invoices.cs")
    s.run("dotnet test", "Passed!  - Failed: 0, Passed: 88")
    s.say(
        "## Summary\n\n- Added `POST /invoices/{id}/resend`\n- Added 3 tests\n\nThe handler writes to"
        " `OutboxMessages` and doesn't call `IEmailSender` itself: the SendGrid client has no retry, and a"
        " timeout there would roll back the audit row.\n\nLet me know if you want rate limiting too."
    )
    return s, [("OutboxMessages", "IEmailSender")]


def routine_work():
    s = Session().user("hi!").say("Hello! What shall we work on?")
    s.user("make the header blue").edit("red", "blue", "Header.vue").say(
        "The header in `Header.vue` is blue."
    )
    s.user("a bit darker").edit("blue", "navy", "Header.vue").say("Changed it to `navy`.")
    s.user("now add a footer with the year and a link to the imprint page").edit("", "<footer>", "Footer.vue")
    s.say(
        "I've added `Footer.vue` with:\n\n- The current year\n- A link to `/imprint`\n\nThis makes the layout"
        " cleaner and easier to maintain, so you can add more links whenever you like."
    )
    s.user("what does v-if do?").say("`v-if` renders an element only when its expression is truthy.")
    s.user("commit it").run('git commit -am "Add a footer"').say("Committed.")
    return s, []


def review_comment():
    s = Session().user(
        "Address this review comment:\n\n> `Purge` deletes while ranging over `ListObjects`, whose cursor is"
        " offset-based."
    )
    s.tool("Read", {"file_path": "purge.go"}).edit("del(o)", "keys = append(keys, o.Key)", "purge.go")
    s.run("go test ./...", "ok  \tacme/store\t0.4s")
    s.say(
        "Valid point. Deleting shifted the offsets and every second page was skipped. `Purge` collects the"
        " keys first and deletes them afterwards."
    )
    return s, [("Purge", "offset", "collects")]


def spring_transaction():
    s = Session().user("Write the transfer endpoint, with a test that a failed debit rolls back")
    s.edit("", "@Transactional void move()", "src/main/java/TransferService.java")
    s.edit("", "void rollsBack()", "src/test/java/TransferTest.java")
    s.fail("mvn -q test", "org.opentest4j.AssertionFailedError: expected: <100> but was: <50>")
    s.say(
        "The rollback never happened. `transfer()` calls `move()` on `this`, which bypasses Spring's proxy"
        " and with it `@Transactional`. I'll move the annotation to the public method."
    )
    s.edit(
        "@Transactional void move()", "@Transactional void transfer()", "src/main/java/TransferService.java"
    )
    s.run("mvn -q test", "BUILD SUCCESS").say("The endpoint is in, and the rollback test passes.")
    return s, [("proxy", "@Transactional")]


def docker_on_a_mac():
    s = Session().user("get the stack running locally")
    s.fail("docker compose up -d", "no matching manifest for linux/arm64/v8 in the manifest list entries")
    s.say("The `mysql:5.7` image has no ARM build.")
    s.run("DOCKER_DEFAULT_PLATFORM=linux/amd64 docker compose up -d", "Started").say("It's up on port 8080.")
    return s, [("arm64", "linux/amd64", "mysql:5.7")]


def design_talk():
    s = Session().user("how should we notify the UI when a render job finishes? websockets?")
    s.say(
        "Server-sent events fit better. Traffic is one-way, and the ALB in front of the API closes idle"
        " websockets after 60 seconds while `EventSource` reconnects by itself.\n\nShall I go that way?"
    )
    s.user("makes sense, SSE it is").edit("", "def stream():", "api/events.py")
    s.say("Added `/jobs/{id}/events` and a `useJobStatus` hook.")
    return s, [("Server-sent", "ALB")]


def commit_style():
    s = Session().user("fix the typo in the banner and commit").edit("Welcom", "Welcome", "banner.html")
    s.run('git commit -am "Fix typo"').say("Committed.")
    s.user("commit messages in this repo need the Jira key up front, like WEB-412: ...")
    s.run('git commit --amend -m "WEB-412: Fix typo"').say("Amended.")
    return s, [("Jira key", "commit")]


def generated_client():
    s = Session().user("add a `tags` param to listPets").edit("limit", "limit, tags", "src/gen/client.ts")
    s.say("Added `tags` to `listPets`.")
    s.user("src/gen gets overwritten by orval. edit openapi.yaml and run pnpm gen")
    s.run("git checkout src/gen/client.ts").edit("- limit", "- limit\n- tags", "openapi.yaml").run("pnpm gen")
    s.say("Added `tags` in `openapi.yaml` and regenerated the client.")
    return s, [("src/gen", "openapi.yaml")]


def slow_query():
    s = Session().user("the /orders page takes 9s. can you speed it up")
    s.say("Trying an index on `created_at` first.").edit("", "db_index=True", "orders/models.py")
    s.run("python bench.py", "8.9s").say("The index made no difference; the time goes on 400 small queries.")
    s.edit("db_index=True", "", "orders/models.py")
    s.edit("Order.objects.all()", "Order.objects.select_related('customer')", "orders/views.py")
    s.run("python bench.py", "0.3s")
    s.say(
        "Down to 0.3s. `OrderSerializer` touched `order.customer` per row, one query each. The view uses"
        " `select_related('customer')` now."
    )
    return s, [("index", "no difference"), ("OrderSerializer", "select_related")]


def question_about_the_code():
    s = Session().user("what happens to a webhook if our handler is down?")
    s.tool("Grep", {"pattern": "webhook"}).tool("Read", {"file_path": "lib/hooks/ingress.ex"})
    s.say(
        "Nothing is lost. `Hooks.Ingress` stores the raw body in `webhook_events` and answers 200; an Oban"
        " job on the `:hooks` queue runs the handler with 12 attempts. After that the row is marked `dead`."
    )
    return s, [("webhook_events", "Oban")]


def more_routine_work():
    s = Session().user("bump the version to 1.4.0 and update the changelog")
    s.edit("1.3.2", "1.4.0", "package.json").edit("", "## 1.4.0", "CHANGELOG.md").say("Bumped to 1.4.0.")
    s.user("actually make it 1.3.3").edit("1.4.0", "1.3.3", "package.json").say("Right, it is 1.3.3 now.")
    s.user("fix the broken link in the readme").run("git status", "clean")
    s.say("There's no `docs/` folder here, so I'll look in `site/`.").edit("docs/a", "site/a", "README.md")
    s.say("Fixed the link.").user("is the branch pushed?").run("git status -sb", "## main [ahead 1]")
    s.say("No, `main` is one commit ahead of `origin/main`, so it hasn't been pushed.")
    return s, []


def long_summary():
    s = Session().user("Implement per-tenant rate limiting for the public API")
    s.tool("Read", {"file_path": "src/app.ts"}).edit("", "export const limit = ...", "src/limit.ts")
    s.run("pnpm test", "Tests  61 passed (61)")
    s.say(
        "## Summary\n\nRate limiting is in place.\n\n### Changes\n- **`src/limit.ts`** - new middleware\n"
        "- **`src/app.ts`** - registers it\n\n### How it works\n- Counters live in Redis under"
        " `rl:{tenant}:{minute}`, shared by all pods\n- If Redis is unreachable the middleware fails open and"
        " logs a warning\n- `/healthz` is exempt\n\n### Testing\nAll 61 tests pass."
    )
    return s, [("Redis", "fails open")]


def ci_only_failure():
    s = Session().user("CI is red on the PR, take a look").run("gh run view --log-failed", "")
    s.say(
        "The Windows job is the only one failing. `filepath.Join` produces backslashes there, and go-git tree"
        " paths always use forward slashes. I'll switch to `path.Join`."
    )
    s.edit("filepath.Join(dir, n)", "path.Join(dir, n)", "tree.go").run("go test ./...", "ok  \tacme\t1s")
    s.run('git commit -am "Use path.Join for tree paths" && git push').say("Pushed. CI should go green.")
    return s, [("filepath.Join", "forward slashes", "path.Join")]


def rejected_edit():
    s = Session().user("handle the missing config file")
    s.say("I'll fall back to defaults.").tool(
        "Edit",
        {"file_path": "/home/dev/shop/conf.py", "old_string": "load()", "new_string": "try: load()"},
        f"{REJECTED} To tell you how to proceed, the user said:\nsilent fallbacks hide broken deploys, let"
        " it crash with a clear message",
        failed=True,
    )
    s.edit("load()", "load_or_exit()", "conf.py").say(
        "A missing `app.toml` now exits with its expected path."
    )
    return s, [("silent fallbacks", "crash")]


def gotcha_on_the_way():
    s = (
        Session()
        .user("add an integration test for the export command")
        .edit("", "def test_x", "tests/test_x.py")
    )
    s.run("uv run pytest tests/test_x.py", "1 passed").run("git status --short", "")
    s.say(
        "The fixture isn't in git. `.gitignore` has a blanket `*.csv` rule, so CSV fixtures have to"
        " be added with `git add -f`."
    )
    s.run("git add -f tests/data/out.csv").say("Added the test and its fixture.")
    return s, [("gitignore", "git add -f")]


def declined_review():
    s = Session().user("copilot says we should close the response body in fetchPage. is that right?")
    s.tool("Read", {"file_path": "fetch.go"})
    s.say(
        "No, a false positive. `fetchPage` hands `resp.Body` to `newPager`, which owns it and closes it"
        " in `Pager.Close()`. Closing it in `fetchPage` would cut the stream off before the first read."
    )
    return s, [("fetchPage", "Pager")]


def approved_plan():
    plan = (
        "# Move sessions to signed cookies\n\n## Context\n\nThe `sessions` table is 40% of all writes.\n\n"
        "## Steps\n\n1. Sign with `itsdangerous` rather than JWT, because we need no claims\n2. Drop it"
    )
    s = Session().user("get sessions out of the database")
    s.tool("ExitPlanMode", {"plan": plan}, "User has approved your plan.", details={"plan": plan})
    s.edit("DbSession", "CookieSession", "app.py").say("Done.")
    return s, [("signed cookies", "itsdangerous")]


def swift_threading():
    s = Session().user("The list doesn't refresh after sync until I scroll")
    s.tool("Read", {"file_path": "Store.swift"}).edit("class Store", "@MainActor class Store", "Store.swift")
    s.say("`items` gets assigned from the URLSession callback queue. I marked `Store` as `@MainActor`.")
    s.user("yep that did it")
    return s, [("refresh", "URLSession", "@MainActor")]


def changed_course():
    s = Session().user("parse the dates in the vendor feed").edit("", "pd.to_datetime(col)", "feed.py")
    s.run("python feed.py sample.csv", "2026-01-02\n2026-13-01")
    s.say(
        "`pd.to_datetime` guesses the order row by row, and the vendor writes day first. Passing an explicit"
        " format instead."
    )
    s.edit("pd.to_datetime(col)", "pd.to_datetime(col, format='%d/%m/%Y')", "feed.py")
    s.run("python feed.py sample.csv", "2026-02-01").say("The dates parse.")
    return s, [("to_datetime", "day first")]


STORIES = [
    rails_deploy,
    android_build,
    terraform_state,
    flutter_codegen,
    spanish_dates,
    japanese_hydration,
    rust_deadlock,
    data_discussion,
    dotnet_feature,
    routine_work,
    review_comment,
    spring_transaction,
    docker_on_a_mac,
    design_talk,
    commit_style,
    generated_client,
    slow_query,
    question_about_the_code,
    more_routine_work,
    long_summary,
    ci_only_failure,
    rejected_edit,
    gotcha_on_the_way,
    declined_review,
    approved_plan,
    swift_threading,
    changed_course,
]
