"""Brings a database up to date at start, or says why it may not be used."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import Path
from typing import cast

import psycopg

from afterwit.child_process import run_in_child
from afterwit.errors import BadConfiguration, Unavailable
from afterwit.store.connections import Connection, build_options, connect, get_first_line, translate_errors
from afterwit.store.database import Row, Transaction, load_queries

SQL = load_queries(__file__)
_VERSION_TABLE = "afterwit_version"
_OLDEST_PGVECTOR = (0, 8)  # iterative index scans


def find_migrations_folder() -> Path:
    """Return the folder of migrations: inside the installed package, or beside `app/` in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "migrations" if (package / "migrations").is_dir() else package.parents[1] / "migrations"


def list_revisions() -> list[str]:
    """Return the migrations' ids, oldest first, from their file names: Alembic is slow to import."""
    return sorted(path.name.partition("_")[0] for path in find_migrations_folder().glob("versions/[0-9]*.py"))


def list_table_names() -> list[str]:
    """Return the names of all the tables that the migrations create."""
    scripts = (path.read_text(encoding="utf-8") for path in find_migrations_folder().glob("versions/*.sql"))
    return sorted(
        name for script in scripts for name in re.findall(r"CREATE (?:UNLOGGED )?TABLE (\w+)", script)
    )


def migrate(url: str, before_upgrade: Callable[[], object] | None = None, *, in_child: bool = False) -> None:
    """Apply the missing migrations, all or none. Call `before_upgrade` first unless the database is new.

    `in_child` keeps Alembic's 20 MB out of a process that goes on running.
    """
    with translate_errors(), connect(url) as connection:
        tx = Transaction(connection)
        if _read_revision(tx) == list_revisions()[-1]:
            return
        if before_upgrade and _read_revision(tx):
            before_upgrade()
    if in_child:
        run_in_child(_upgrade, url)
    else:
        _upgrade(url)


def describe(tx: Transaction) -> Row:
    """Return the versions of `postgres` and `pgvector`, and the database's `encoding`."""
    return tx.one(SQL["describe"])


def run_sql_beside(migration_file: str) -> None:
    """Run the .sql file beside a migration's module. Every migration consists of this call."""
    from alembic import op

    script = Path(migration_file).with_suffix(".sql").read_text(encoding="utf-8")
    op.get_bind().connection.cursor().execute(script)


def _read_revision(tx: Transaction) -> str | None:
    """Return the database's schema revision, or None if it is new. Raise an error for an unknown one."""
    if not tx.column(SQL["existing_tables"], {"names": [_VERSION_TABLE]}):
        return None
    revision: str | None = tx.value(SQL["revision"])
    if revision and revision not in list_revisions():
        raise BadConfiguration(
            f"the database is from a newer afterwit (schema {revision}; "
            f"this one knows {list_revisions()[-1]}); upgrade afterwit"
        )
    return revision


def _upgrade(url: str) -> None:
    """Run Alembic's upgrade in one transaction, under a lock that makes other replicas wait."""
    import sqlalchemy
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(find_migrations_folder()).replace("%", "%%"))
    with connect(url) as lock_connection, lock_connection.transaction():
        tx = Transaction(lock_connection)
        tx.lift_time_limits()
        tx.run(SQL["lock"])
        if _read_revision(tx) is None:
            _refuse_unfit_database(tx)
        with connect(url) as other:
            _create_extension(Transaction(other))
        engine = sqlalchemy.create_engine(
            "postgresql+psycopg://",
            creator=lambda: psycopg.connect(url, **build_options(url)),
            poolclass=sqlalchemy.NullPool,
        )
        try:
            with engine.begin() as connection:
                Transaction(cast(Connection, connection.connection.driver_connection)).lift_time_limits()
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except (psycopg.Error, sqlalchemy.exc.DBAPIError) as error:
            cause = getattr(error, "orig", error)
            message = f"the database could not be migrated and is unchanged ({get_first_line(cause)})"
            if isinstance(cause, psycopg.OperationalError):
                raise Unavailable(f"{message}; check that its disk has room, and start again") from None
            raise BadConfiguration(f"{message}; check that its role may create tables") from None


def _refuse_unfit_database(tx: Transaction) -> None:
    """Raise BadConfiguration if a new database has tables with our names, or is not in UTF-8."""
    if taken := tx.column(SQL["existing_tables"], {"names": list_table_names()}):
        raise BadConfiguration(
            f"the database already has tables that are not afterwit's ({', '.join(taken)}); "
            "point AFTERWIT_DATABASE_URL at an empty database. If these are Continuous-Claude's, "
            "then copy them with `afterwit import --from continuous-claude URL`"
        )
    if (encoding := describe(tx)["encoding"]) != "UTF8":
        raise BadConfiguration(f"the database's encoding is {encoding}; create one with ENCODING 'UTF8'")


def _create_extension(tx: Transaction) -> None:
    """Create the pgvector extension, or raise BadConfiguration if it is missing, old or not allowed."""
    extension = tx.first(SQL["extension"])
    if extension is None:
        raise BadConfiguration(
            "the PostgreSQL server lacks the pgvector extension (`vector`); install it there, "
            "or unset AFTERWIT_DATABASE_URL to use afterwit's own server"
        )
    version = extension["installed_version"] or extension["default_version"]
    if tuple(int(part) for part in version.split(".")[:2]) < _OLDEST_PGVECTOR:
        raise BadConfiguration(
            f"the pgvector extension is version {version} and afterwit needs 0.8 or later; "
            "upgrade it, then run ALTER EXTENSION vector UPDATE"
        )
    try:
        tx.run(SQL["create_extension"])
    except (psycopg.errors.InsufficientPrivilege, psycopg.errors.ReadOnlySqlTransaction):
        raise BadConfiguration(
            "this role may not create the pgvector extension; have a superuser run CREATE EXTENSION vector"
        ) from None
