import os
import pwd
import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import psutil
import psycopg
import pytest

from afterwit.errors import BadConfiguration, Unavailable
from afterwit.server.postgres import managed, postmaster
from afterwit.server.postgres.managed import ManagedServer
from afterwit.server.postgres.programs import build_launch_options
from afterwit.store.database import Database
from tests.support.processes import free_port, wait_until

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can act as another user")


@pytest.fixture(scope="module")
def created(tmp_path_factory):
    closed = tmp_path_factory.mktemp("closed")
    closed.chmod(0o700)
    server = ManagedServer(closed / "home")
    umask = os.umask(0o077)
    try:
        server.start()
    finally:
        os.umask(umask)
    yield server
    server.erase()


@pytest.fixture
def server(created):
    created.start()
    return created


def ask(server, statement):
    with psycopg.connect(server.url(), autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone()[0] if cursor.description else None


def running_download():
    for child in psutil.Process().children():
        with suppress(psutil.Error):
            if "afterwit.server.postgres.download" in child.cmdline():
                return child
    return None


def test_it_has_pgvector_speaks_utf8_and_syncs_each_commit(server):
    ask(server, "CREATE EXTENSION IF NOT EXISTS vector")
    assert ask(server, "SELECT '[3,4]'::vector <-> '[0,0]'") == 5
    assert ask(server, "SELECT lower('ÉЖ')") == "éж"
    assert ask(server, "SHOW server_version").startswith("18.")
    assert [ask(server, f"SHOW {name}") for name in ("fsync", "synchronous_commit")] == ["on", "on"]


def test_it_listens_only_on_a_socket_in_a_private_folder(server):
    assert ask(server, "SHOW listen_addresses") == ""
    for folder in (ask(server, "SHOW unix_socket_directories"), server.data):
        assert stat.S_IMODE(os.stat(folder).st_mode) == 0o700


@as_root
def test_under_root_it_runs_unprivileged_and_opens_no_folder(server):
    assert 0 not in postmaster.find(server.data).uids()
    for folder in (server.home, server.home.parent):
        assert stat.S_IMODE(folder.stat().st_mode) == 0o700


@as_root
def test_another_user_can_neither_connect_nor_read_the_files(server):
    for command in ([server.programs.path("psql"), "-c", "SELECT 1", server.url()], ["ls", server.data]):
        stranger = build_launch_options(pwd.getpwnam("nobody"))
        assert (
            "Permission denied" in subprocess.run(command, capture_output=True, text=True, **stranger).stderr
        )


def test_it_takes_large_buffers_from_its_first_start_with_a_large_store(server, monkeypatch):
    assert ask(server, "SHOW shared_buffers") == "16MB"
    monkeypatch.setattr(managed, "_LARGE_STORE_BYTES", 1_000_000)
    server.stop()
    server.start()
    assert ask(server, "SHOW shared_buffers") == "512MB"
    server.stop()


def test_a_running_server_is_adopted(server):
    pid = postmaster.find(server.data).pid
    assert ManagedServer(server.home).start() == server.url()
    assert postmaster.find(server.data).pid == pid


def test_a_killed_server_comes_back_with_what_was_committed(server):
    ask(server, "CREATE TABLE kept AS SELECT 'committed' AS word")
    with psycopg.connect(server.url()):  # leaves an orphan behind
        postmaster.find(server.data).kill()
        wait_until(lambda: not server.is_running())
        server.start()
    assert ask(server, "SELECT word FROM kept") == "committed"


def test_the_first_query_after_a_restart_works_though_every_pooled_connection_has_died(server):
    ask(server, "CREATE EXTENSION IF NOT EXISTS vector")
    with closing(Database(server.url())) as database:
        with ExitStack() as busy:
            for _ in range(10):
                busy.enter_context(database.autocommit())
        server.stop()
        server.start()
        with database.autocommit() as tx:
            assert tx.value("SELECT 1") == 1


def test_a_pid_file_that_names_another_process_is_ignored(server):
    pid_file = server.data / postmaster.PID_FILE
    rest = pid_file.read_text().partition("\n")[2]
    server.stop()
    with subprocess.Popen(["sleep", "600"]) as bystander:
        try:
            pid_file.write_text(f"{bystander.pid}\n{rest}")
            server.start()
            assert ask(server, "SELECT 1") == 1
            assert bystander.poll() is None
        finally:
            bystander.kill()


def test_a_deleted_socket_is_brought_back(server):
    os.unlink(f"{ask(server, 'SHOW unix_socket_directories')}/.s.PGSQL.5432")
    assert not server.is_running()
    server.start()
    assert ask(server, "SELECT 1") == 1


@pytest.mark.skipif(not os.path.isdir("/dev/shm"), reason="only Linux has it")
def test_it_keeps_nothing_where_systemd_cleans_up_after_a_logout(server):
    with open(f"/proc/{postmaster.find(server.data).pid}/maps") as maps:
        assert "/dev/shm/" not in maps.read()


def test_stopping_leaves_no_process(server):
    first = postmaster.find(server.data)
    processes = [first, *first.children()]
    server.stop()
    assert not any(map(postmaster.is_alive, processes))


def test_the_log_never_quotes_a_statement_or_its_values(server):
    with pytest.raises(psycopg.DataError):
        ask(server, "SELECT 'a private thought'::uuid")
    server.stop()
    assert "ready to accept connections" in server.log.read_text()
    assert "private thought" not in server.log.read_text()


def test_an_interrupted_download_is_done_again_and_the_data_are_kept(server):
    ask(server, "CREATE TABLE older AS SELECT 7 AS number")
    server.stop()
    (server.programs.folder / ".complete").unlink()
    server.programs.path("postgres").unlink()
    server.programs.path("postgres").write_bytes(b"\x7fELF")
    with ThreadPoolExecutor() as pool:
        attempt = pool.submit(server.start)
        download = wait_until(running_download)
        wait_until(lambda: (server.programs.folder / "lib").exists())
        download.kill()
        with pytest.raises(Unavailable, match="interrupted"):
            attempt.result()
    server.start()
    assert ask(server, "SELECT number FROM older") == 7


def test_a_server_that_was_moved_still_finds_its_extensions_and_data(server):
    ask(server, "CREATE EXTENSION IF NOT EXISTS vector; CREATE TABLE moved AS SELECT '[1]'::vector AS v")
    server.stop()
    moved = server.folder.rename(f"{server.folder}-moved")
    (server.home / "postgres").unlink(missing_ok=True)
    (server.home / "postgres").symlink_to(moved)
    server.start()
    assert ask(server, "SELECT v <-> '[3]' FROM moved") == 2


def test_a_half_created_database_is_created_again(server):
    server.stop()
    server.data.rename(server.folder / "data.new")
    server.start()
    assert ask(server, "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'") == 0


def test_a_failed_download_names_its_remedy_and_erasing_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("RATTLER_CACHE_DIR", str(tmp_path / "cache"))
    for name in ("https_proxy", "HTTPS_PROXY"):
        monkeypatch.setenv(name, f"http://127.0.0.1:{free_port()}")
    server = ManagedServer(tmp_path)
    with pytest.raises(Unavailable, match=r"could not be fetched .* AFTERWIT_DATABASE_URL"):
        server.start()
    folder = server.folder
    server.erase()
    assert not folder.exists()


def test_a_database_that_has_gone_is_not_silently_replaced(tmp_path):
    (tmp_path / "postgres").symlink_to(tmp_path / "unmounted")
    with pytest.raises(BadConfiguration, match="unmounted has gone"):
        ManagedServer(tmp_path).start()
