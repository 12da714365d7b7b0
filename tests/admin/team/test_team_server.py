import json
import subprocess
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.admin.team.cluster import RATE_LIMIT, running_cluster
from tests.support.hooks import Hooks
from tests.support.processes import Service, wait_until
from tests.support.service import PROJECT, told
from tests.support.team import ADMIN, claim, decision

FACT = {"content": "The staging database listens on port 5432.", "type": "FACT", "project": PROJECT}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory, models):
    with running_cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def replicas(cluster):
    """A new user's client for each replica."""
    name = uuid.uuid4().hex
    cluster.plain.http.post(f"{ADMIN}/local/users", json={"name": name})
    clients = cluster.clients(
        cluster.plain.http.post(f"{ADMIN}/local/tokens", json={"user": name}).json()["token"]
    )
    yield clients
    for client in clients:
        client.close()


def at_once(count, replicas, request):
    with ThreadPoolExecutor(count) as pool:
        return list(pool.map(lambda number: request(replicas[number % 2], number), range(count)))


def recalled(client):
    answer = client.post("/api/recall", json={"query": "staging port", "project": PROJECT})
    return [hit["content"] for hit in answer.raise_for_status().json()["results"]]


def test_32_sessions_on_two_replicas_race_for_a_file_and_one_wins(replicas):
    answers = at_once(32, replicas, lambda client, number: claim(client, "raced.py", f"racer-{number}"))
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 31


def test_sixteen_copies_on_two_replicas_are_one_memory(replicas):
    answers = at_once(16, replicas, lambda client, _: client.post("/api/learnings", json=FACT).json())
    assert sorted(answer["status"] for answer in answers) == ["skipped"] * 15 + ["stored"]


def test_a_tokens_rate_is_counted_over_both_replicas(cluster, replicas):
    with psycopg.connect(cluster.database_url, autocommit=True) as database:
        # Ten requests are left, and no time passes that would add more.
        keep_the_clock = "CREATE FUNCTION later() RETURNS trigger LANGUAGE plpgsql AS $$"
        database.execute(f"{keep_the_clock} BEGIN NEW.last_used_at = now() + '1h'; RETURN NEW; END $$")
        database.execute("CREATE TRIGGER later BEFORE UPDATE ON tokens FOR EACH ROW EXECUTE FUNCTION later()")
        database.execute("UPDATE tokens SET allowance = 10 WHERE id = (SELECT max(id) FROM tokens)")
        answers = at_once(16, replicas, lambda client, _: client.get("/api/claims"))
        database.execute("DROP FUNCTION later CASCADE")
    assert sorted(answer.status_code for answer in answers) == [200] * 10 + [429] * 6
    assert all(str(RATE_LIMIT) in a.text and a.headers["Retry-After"] for a in answers if a.is_error)


def test_recall_reads_from_the_standby_and_from_the_primary_once_that_is_down(cluster, replicas):
    plain, secure = replicas
    with psycopg.connect(cluster.standby.url, autocommit=True) as standby:
        standby.execute("SELECT pg_wal_replay_pause()")
        wait_until(
            lambda: standby.execute("SELECT pg_get_wal_replay_pause_state()").fetchone() == ("paused",)
        )
        secure.post("/api/learnings", json=FACT).raise_for_status()
        assert (recalled(plain), recalled(secure)) == ([FACT["content"]], [])
        standby.execute("SELECT pg_wal_replay_resume()")
    wait_until(lambda: time.sleep(0.1) or recalled(secure))
    cluster.standby.stop()
    assert recalled(secure) == [FACT["content"]]


class Laptop:
    """A machine with only hooks and commands, whose settings name the team's server."""

    def __init__(self, cluster, folder, token):
        remote = {"url": cluster.secure_url, "token": token, "ca_file": cluster.certificate}
        self.machine = Service(folder, **remote)
        self.shop = folder / "shop"
        subprocess.run(["git", "init", "-q", "-b", "main", self.shop], check=True)
        subprocess.run(
            ["git", "-C", self.shop, "remote", "add", "origin", "git@github.com:acme/till.git"], check=True
        )
        self._variables = {name: value for name, value in self.machine.env.items() if "AFTERWIT" in name}

    def run(self, *arguments, **options):
        return self.machine.run(*arguments, cwd=self.shop, **options)

    def session(self):
        return Hooks(self.machine.home, self.shop, **self._variables)


def edit(session, path):
    change = {"file_path": str(path), "old_string": "a", "new_string": "b"}
    return session.fire("PreToolUse", tool_name="Edit", tool_input=change)


@pytest.fixture(scope="module")
def laptops(cluster, tmp_path_factory):
    """Set up as docs/how-to/team.md says."""
    cluster.standby.stop()
    admin = cluster.plain.run
    admin("admin", "org", "add", "acme")
    admin("admin", "project", "share", "github.com/acme/till", "--org", "acme")
    laptops = []
    for name in ("ana", "bo"):
        admin("admin", "user", "add", name, "--org", "acme")
        token = admin("admin", "token", "create", name, "--org", "acme").stdout.strip()
        laptops.append(Laptop(cluster, tmp_path_factory.mktemp(name), token))
    return laptops


def test_what_one_laptops_agent_learns_over_tls_reaches_a_colleagues(cluster, laptops):
    ana, bo = laptops
    ana.session().fix_a_failure()
    wait_until(lambda: bo.run("list", "--type", "ERROR_FIX", "--json").json["results"])
    context = told(bo.session().fails("KeyError: 'PRICE'"))
    assert 'row["price"]' in context
    assert "by ana" in context
    assert not [path for laptop in laptops for path in laptop.machine.home.glob("postgres*")]
    logs = [
        line
        for replica in (cluster.plain, cluster.secure)
        for line in (replica.home / "logs/service.log").read_text().splitlines()
    ]
    assert all(json.loads(line)["level"] != "error" and "PRICE" not in line for line in logs)


def test_remote_hooks_claim_through_a_symlink_and_the_user_releases(laptops):
    ana, bo = laptops
    (ana.shop / "tax.py").touch()
    (ana.shop / "alias.py").symlink_to("tax.py")
    first, second = ana.session(), ana.session()
    assert edit(first, ana.shop / "tax.py") == {}
    assert decision(edit(second, ana.shop / "alias.py")) == "ask"
    assert "ana's session" in told(edit(bo.session(), bo.shop / "tax.py"))
    assert "(holds tax.py)" in ana.run("sessions").stdout
    assert "Released tax.py" in ana.run("release", "alias.py").stdout
    assert decision(edit(second, ana.shop / "alias.py")) is None


def test_a_handoff_is_written_judged_and_shown_from_the_command_line(laptops):
    ana, bo = laptops
    ana.run("handoff", "--goal", "Add tax", "--next", "Ask finance", "--next", "Ship it")
    ana.run("handoff", "outcome", "partial_plus")
    shown = ana.run("handoff", "show").stdout
    assert all(words in shown for words in ("PARTIAL_PLUS", "main", "Goal: Add tax", "- Ship it"))
    assert "Add tax" in ana.run("handoff", "list").stdout
    assert bo.run("handoff", "show", check=False).code == 4


def test_a_user_cannot_administer_and_a_revoked_one_is_told_at_the_next_start(cluster, laptops):
    _, bo = laptops
    refused = bo.run("admin", "org", "list", check=False)
    assert (refused.code, "service's own token" in refused.stderr) == (6, True)
    listed = cluster.plain.run("admin", "token", "list", "--org", "acme").stdout
    (id,) = [line.split()[0] for line in listed.splitlines() if "\tbo\t" in line]
    cluster.plain.run("admin", "token", "revoke", id, "--org", "acme")
    assert "revoked" in bo.session().fire("SessionStart")["systemMessage"]


def test_a_claim_ends_when_the_user_commits_the_file_outside_any_session(laptops):
    ana, _ = laptops
    stock = ana.shop / "stock.py"

    def commit():
        identity = ["-c", "user.name=Ana", "-c", "user.email=ana@example.com"]
        for arguments in (["add", stock], [*identity, "commit", "-qm", "Count stock"]):
            subprocess.run(["git", *arguments], cwd=ana.shop, check=True)

    stock.write_text("a")
    commit()
    first, second = ana.session(), ana.session()
    edit(first, stock)
    assert decision(edit(second, stock)) == "ask", "clean, but the first session's edit is yet to come"
    stock.write_text("b")
    assert decision(edit(second, stock)) == "ask"
    commit()
    assert decision(edit(second, stock)) is None
