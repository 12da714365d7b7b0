"""The private PostgreSQL server of one home folder."""

import fcntl
import logging
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

import psutil

from afterwit import limits
from afterwit.errors import BadConfiguration, Unavailable
from afterwit.server.postgres import location, postmaster
from afterwit.server.postgres.programs import Programs, Report, build_launch_options

log = logging.getLogger(__name__)

ROLE = DATABASE = "afterwit"
_PORT = 5432  # only part of the socket's name
# One transaction, so that a library which does not load leaves the extension as it was.
_UPDATE_PGVECTOR = (
    "CREATE EXTENSION IF NOT EXISTS vector; ALTER EXTENSION vector UPDATE; SELECT '[1]'::vector"
)
# Shared buffers are never given back, while the system's own cache is. Only a large store is searched
# through its HNSW index, which takes four times as long if that does not fit.
_LARGE_STORE_BYTES = 400 * limits.MB
_BUFFERS, _BUFFERS_OF_A_LARGE_STORE = "16MB", "512MB"
_MACOS_SETTINGS = """
# On macOS, a plain fsync leaves the data in the drive's cache.
wal_sync_method = fsync_writethrough
"""


class ManagedServer:
    """Starts and stops a server that listens only on a Unix socket, closed to other users."""

    def __init__(self, home: Path, report: Report = lambda step, done: None, *, large: bool = False) -> None:
        """Take `large` for a store that is about to be filled, to size its buffers for that at once."""
        self._is_large = large
        self.home = Path(home).absolute()
        self.log = self.home / "logs" / "postgres.log"
        self._link = self.home / "postgres"
        self._report = report
        self._lock_descriptors: list[int] = []
        self._child: subprocess.Popen[bytes] | None = None

    @property
    def folder(self) -> Path:
        """The folder of the programs and the data. It is outside the home folder when that is root's."""
        return self._link.resolve()

    @property
    def data(self) -> Path:
        return self.folder / "data"

    @property
    def programs(self) -> Programs:
        return self._get_programs(self._lock_descriptors)

    def url(self, database: str = DATABASE) -> str:
        sockets = quote(bytes(location.choose_socket_folder(self.folder)))
        return f"postgresql://{ROLE}@/{database}?host={sockets}&port={_PORT}"

    def is_running(self) -> bool:
        """Return True if the server's process runs and its socket has not been deleted."""
        return postmaster.find(self.data) is not None and self._socket.exists()

    def await_end(self, seconds: float) -> None:
        """Wait until the server's process ends, for at most that many seconds."""
        with suppress(psutil.Error):
            if process := postmaster.find(self.data):
                process.wait(seconds)

    def start(self) -> str:
        """Download, create and start whatever is missing, or adopt a running server. Return its URL."""
        try:
            self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
            with self._lock():
                location.make_server_folder(self._link)
                if not self._adopt():
                    self._stop()
                    location.make_private(self._socket.parent, location.choose_account(self.data))
                    is_updated = self.programs.apply_update()
                    self.programs.ensure_installed(self._report)
                    if not self.data.exists():
                        self._create()
                    if is_updated:
                        self._launch_update()
                    else:
                        self._launch()
        except OSError as error:
            raise BadConfiguration(
                f"the database cannot be set up in {self.folder} ({error.strerror}); "
                "check the folder's permissions and free space, or set AFTERWIT_DATABASE_URL"
            ) from error
        return self.url()

    def fetch_update(self) -> None:
        """Once a week, download any newer PostgreSQL 18 or pgvector. The server's next start uses it."""
        if not self.programs.is_update_due():
            return
        # A lock of its own, since the server must be able to stop or restart during a download.
        with _lock_file(self.home / "postgres-update.lock") as lock:
            if self._get_programs([lock]).fetch_update():
                log.info("a newer PostgreSQL or pgvector was fetched, for the next start")

    def stop(self) -> None:
        if self._link.exists():
            with self._lock():
                self._stop()
        elif self._child:  # the home folder was deleted under it
            self._child.send_signal(signal.SIGQUIT)
            self._child.wait()

    def erase(self) -> None:
        """Stop the server, and delete its programs and data."""
        self.stop()
        programs = self.programs
        # Delete only our own parts, since the user may have linked a folder that has other things in it.
        for part in (programs.folder, programs.update, programs.previous, self.data, self._unfinished):
            if part.exists():
                shutil.rmtree(part)
        with suppress(OSError):
            self.folder.rmdir()
        if self._link.is_symlink():
            self._link.unlink()

    @property
    def _unfinished(self) -> Path:
        """The data folder's name while it is being created."""
        return self.folder / "data.new"

    @property
    def _socket(self) -> Path:
        return location.choose_socket_folder(self.folder) / f".s.PGSQL.{_PORT}"

    @contextmanager
    def _lock(self) -> Iterator[None]:
        """Lock the server during the block. A download or initdb inherits the lock, as it may outlive us."""
        with _lock_file(self.home / "postgres.lock") as lock:
            self._lock_descriptors = [lock]
            try:
                yield
            finally:
                self._lock_descriptors = []

    def _get_programs(self, locks: list[int]) -> Programs:
        return Programs(self.folder / "programs", self._socket.with_name("programs"), locks)

    def _adopt(self) -> bool:
        """Return True if a server already runs on this data and can be used, waiting for it to start up."""
        process = postmaster.find(self.data)
        return process is not None and self._await_ready(process.pid) and self._socket.exists()

    def _stop(self) -> None:
        postmaster.stop(self.data)
        if self._child:
            self._child.poll()
        # This deletes the socket's lock file too, which would block the next server if its pid were reused.
        shutil.rmtree(self._socket.parent, ignore_errors=True)

    def _create(self) -> None:
        """Create the data folder and the database, under a temporary name until they are complete."""
        self._report("creating the database", None)
        account = location.choose_account(self.data)
        unfinished = self._unfinished
        shutil.rmtree(unfinished, ignore_errors=True)
        location.make_private(unfinished, account)
        self.programs.run(
            "initdb",
            *("--pgdata", unfinished, "--username", ROLE, "--auth-local=trust", "--auth-host=reject"),
            *("--encoding=UTF8", "--locale=C", "--locale-provider=builtin", "--builtin-locale=C.UTF-8"),
            account=account,
        )
        create = f"CREATE DATABASE {DATABASE}\n"
        arguments = ("--single", "-c", "exit_on_error=on", "-D", unfinished, "postgres")
        self.programs.run("postgres", *arguments, account=account, input=create)
        unfinished.rename(self.data)

    def _launch_update(self) -> None:
        """Start updated programs and have the data use their pgvector. If that fails, start the old ones."""
        try:
            self._launch()
            self.programs.run("psql", "--no-psqlrc", "--command", _UPDATE_PGVECTOR, self.url())
        except (Unavailable, OSError) as error:
            log.warning("the newer PostgreSQL is not used: %s", error)
            postmaster.stop(self.data)
            self.programs.undo_update()
            self._launch()
        else:
            shutil.rmtree(self.programs.previous)

    def _launch(self) -> None:
        """Start the server's process, and wait until it is ready. Raise Unavailable if it exits."""
        self._report("starting the database", None)
        account = location.choose_account(self.data)
        settings = Path(__file__).with_name("postgresql.conf").read_text(encoding="utf-8")
        settings += f"\nshared_buffers = {self._choose_buffers()}\n"
        settings += _MACOS_SETTINGS if sys.platform == "darwin" else ""
        (self.data / "postgresql.conf").write_text(settings, encoding="utf-8")
        self.log.parent.mkdir(mode=0o700, exist_ok=True)
        if self.log.exists() and self.log.stat().st_size > limits.LOG_BYTES:
            self.log.replace(f"{self.log}.1")
        # These go on the command line, where no ALTER SYSTEM can open the server to others.
        private = ("-h", "", "-k", self._socket.parent, "-p", str(_PORT), "--unix_socket_permissions=0700")
        with self.log.open("ab") as output:
            self._child = subprocess.Popen(
                [self.programs.path("postgres"), "-D", self.data, *private],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **build_launch_options(account),
            )
        while self._child.poll() is None:
            if self._await_ready(self._child.pid):
                return
            time.sleep(0.01)
        raise Unavailable(f"the database did not start ({self._read_last_error()}); see {self.log}")

    def _choose_buffers(self) -> str:
        size = sum(path.stat().st_size for path in self.data.glob("base/*/*"))
        return _BUFFERS_OF_A_LARGE_STORE if self._is_large or size > _LARGE_STORE_BYTES else _BUFFERS

    def _await_ready(self, pid: int) -> bool:
        """Wait with no time limit while the server starts or recovers. Return True if it became ready."""
        while postmaster.find(self.data):
            if (status := postmaster.read_status(self.data, pid)) != "starting":
                return status == "ready"
            time.sleep(0.01)
        return False

    def _read_last_error(self) -> str:
        """Return the last fatal message in the server's log, or else its last line."""
        lines = self.log.read_text(encoding="utf-8", errors="replace").splitlines()[-10:]
        errors = [line for line in lines if "FATAL" in line or "PANIC" in line]
        return (errors or lines or ["no message"])[-1].split(":  ", 1)[-1]


@contextmanager
def _lock_file(path: Path) -> Iterator[int]:
    """Lock a file during the block, and yield the descriptor by which a child can inherit the lock."""
    lock = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield lock
    finally:
        os.close(lock)
