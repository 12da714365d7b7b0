"""Backups of the managed database, in pg_dump's archive format."""

import os
from datetime import UTC, datetime
from pathlib import Path

from afterwit.admin.backups import get_folder
from afterwit.errors import InvalidInput, NotFound, Unavailable
from afterwit.server.postgres.managed import DATABASE, ManagedServer

_AUTOMATIC_KEPT = 3
_INCOMING = f"{DATABASE}_incoming"
_REPLACED = f"{DATABASE}_replaced"


def make_path(folder: Path, label: str = "backup") -> Path:
    """Return a path in the folder for a new backup, named by the label and the present time."""
    return folder / f"{label}-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}.dump"


def back_up(server: ManagedServer, path: Path) -> Path:
    """Dump the running database to a file, which appears whole or not at all. Return its path."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            partial.touch(mode=0o600)
            server.programs.run(
                "pg_dump", "--format=custom", "--compress=zstd", "--file", partial, "--dbname", server.url()
            )
            os.replace(partial, path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise Unavailable(
            f"cannot write the backup {path} ({error.strerror}); choose another place"
        ) from None
    return path


def back_up_before(server: ManagedServer, occasion: str) -> Path:
    """Take an automatic backup before an upgrade or a restore, and delete all but the last few such."""
    folder, label = get_folder(server.home), f"before-{occasion}"
    for killed in folder.glob(f".{label}-*.partial"):
        killed.unlink()
    path = back_up(server, make_path(folder, label))
    for old in sorted(folder.glob(f"{label}-*.dump"))[:-_AUTOMATIC_KEPT]:
        old.unlink()
    return path


def check(server: ManagedServer, path: Path) -> None:
    """Raise an error unless the file exists and is a backup of afterwit's database."""
    if not path.is_file():
        raise NotFound(f"there is no file {path}; backups are in {get_folder(server.home)}")
    try:
        contents = server.programs.run("pg_restore", "--list", path)
    except Unavailable:
        contents = ""
    if " afterwit_version " not in contents:
        raise InvalidInput(
            f"{path} was not written by `afterwit backup`; to read an export, use `afterwit import`"
        )


def unpack(server: ManagedServer, path: Path) -> str:
    """Restore a backup into a scratch database, so that a bad file harms nothing. Return its URL."""
    discard(server)
    _run_sql(server, f"CREATE DATABASE {_INCOMING}")
    url = server.url(_INCOMING)
    try:
        server.programs.run(
            "pg_restore", "--single-transaction", "--no-owner", "--no-acl", "--dbname", url, path
        )
    except Unavailable as error:
        raise InvalidInput(f"{path} cannot be restored and nothing was changed: {error.message}") from None
    server.programs.run("vacuumdb", "--analyze-only", "--dbname", url)
    return url


def swap_in(server: ManagedServer) -> None:
    """Put the unpacked database in the place of the real one, in one transaction."""
    _run_sql(
        server,
        f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{DATABASE}'",
        f"ALTER DATABASE {DATABASE} RENAME TO {_REPLACED}; ALTER DATABASE {_INCOMING} RENAME TO {DATABASE}",
    )


def discard(server: ManagedServer) -> None:
    """Drop the scratch databases that a restore leaves, whether it succeeded or not."""
    _run_sql(server, *(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)" for name in (_INCOMING, _REPLACED)))


def _run_sql(server: ManagedServer, *statements: str) -> None:
    """Run SQL statements with psql, on the server's maintenance database."""
    commands = [f"--command={statement}" for statement in statements]
    server.programs.run("psql", "--no-psqlrc", "--set=ON_ERROR_STOP=1", *commands, server.url("postgres"))
