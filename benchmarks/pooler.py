"""A real PgBouncer in transaction mode, on loopback, in front of one database."""

import os
import pwd
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from psycopg.conninfo import conninfo_to_dict, make_conninfo

CONFIGURATION = """
[databases]
afterwit = {database}

[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {size}
max_client_conn = 200
; Moves each client from server to server, so that any state left on a connection is missed.
server_round_robin = 1
"""


@contextmanager
def pgbouncer(program: str, database_url: str, size: int) -> Iterator[str]:
    """Yields the URL of the same database through the pooler."""
    target = {"user": pwd.getpwuid(os.getuid()).pw_name, **conninfo_to_dict(database_url)}
    known = ("host", "port", "user", "password", "dbname")
    database = " ".join(f"{key}='{target[key]}'" for key in known if key in target)
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory(prefix="afterwit-pooler-", dir="/tmp") as folder:
        file = Path(folder) / "pgbouncer.ini"
        file.write_text(CONFIGURATION.format(database=database, port=port, size=size))
        user = _unprivileged(str(target.get("host", "")))
        if user is not None:
            os.chown(folder, user, -1)
        with subprocess.Popen([program, "--quiet", file], user=user) as process:
            try:
                while not _listens(port):
                    if process.poll() is not None:
                        raise RuntimeError("PgBouncer did not start")
                    time.sleep(0.02)
                yield make_conninfo(host="127.0.0.1", port=port, user=target["user"], dbname="afterwit")
            finally:
                process.kill()


def _unprivileged(host: str) -> int | None:
    """PgBouncer refuses root, and must be able to reach a private server's socket."""
    if os.geteuid():
        return None
    return (os.stat(host).st_uid if host.startswith("/") else 0) or pwd.getpwnam("nobody").pw_uid


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
