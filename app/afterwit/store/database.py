"""The connection pool, transactions and named queries."""

from __future__ import annotations

import itertools
import logging
import re
import select
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

import psycopg
from pgvector.psycopg import register_vector
from psycopg.pq import TransactionStatus
from psycopg.rows import dict_row, tuple_row
from psycopg.types.json import JsonbDumper
from psycopg_pool import ConnectionPool, PoolTimeout

from afterwit.errors import Unavailable
from afterwit.store import connections
from afterwit.store.connections import Connection
from afterwit.store.search.vector_cache import VectorCache

log = logging.getLogger(__name__)

Row = dict[str, Any]
Params = Mapping[str, Any]

T = TypeVar("T")

_WAIT_FOR_CONNECTION = 5.0
_WAIT_FOR_REPLICA = 0.25
# transaction_timeout exists only from PostgreSQL 17 on.
_LIFT_TIME_LIMITS = """
SELECT set_config(name, '0', %(local)s) FROM unnest(ARRAY[
    'statement_timeout', 'lock_timeout', 'idle_in_transaction_session_timeout', 'transaction_timeout'
]) AS name
WHERE current_setting(name, true) IS NOT NULL
"""


def load_queries(module_file: str) -> dict[str, str]:
    """Return the queries of the .sql file beside a module, by the `-- name:` line that starts each.

    In those files, a parameter inside `(SELECT ...)` is hidden from the planner, which then keeps one plan
    for the statement instead of making one for every call.
    """
    text = Path(module_file).with_suffix(".sql").read_text(encoding="utf-8")
    parts = re.split(r"^-- name: (\w+)\n", text, flags=re.MULTILINE)[1:]
    uncommented = (re.sub(r"^\s*--.*\n", "", body, flags=re.MULTILINE).strip() for body in parts[1::2])
    return dict(zip(parts[::2], uncommented, strict=True))


def render_array(values: Iterable[object]) -> str:
    """Return the array literal of values that need no quotes. psycopg takes ten times as long over a list."""
    return "{" + ",".join(map(str, values)) + "}"


class Transaction:
    """A connection that runs queries. A dict is sent as jsonb, a list as an array, NumPy as a vector."""

    def __init__(self, connection: Connection, vector_cache: VectorCache | None = None) -> None:
        self.connection = connection
        self.vector_cache = vector_cache or VectorCache(0)
        self.queued_work = False

    def run(self, query: str, params: Params | None = None) -> int:
        """Run a statement, and return the number of rows that it touched."""
        return self.connection.execute(query.encode(), params).rowcount

    def together(self) -> AbstractContextManager[object]:
        """Return a context that runs its statements in one transaction, unless one is open already."""
        is_idle = self.connection.info.transaction_status is TransactionStatus.IDLE
        return self.connection.transaction() if is_idle else nullcontext()

    def commit_without_waiting(self) -> None:
        """Let this transaction commit without waiting for the disk, so that a power cut may lose it."""
        self.run("SET LOCAL synchronous_commit = off")

    def lift_time_limits(self) -> None:
        """Switch off the server's time-outs for this transaction, whose work grows with the store."""
        self.run(_LIFT_TIME_LIMITS, {"local": True})

    def all(self, query: str, params: Params | None = None, *, binary: bool = False) -> list[Row]:
        return self.connection.execute(query.encode(), params, binary=binary).fetchall()

    def tuples(self, query: str, params: Params) -> list[Any]:
        """Return all rows as tuples, sent in binary, which is quicker for a search's hundreds of rows."""
        cursor = self.connection.cursor(row_factory=tuple_row, binary=True)
        return cursor.execute(query.encode(), params).fetchall()

    def first(self, query: str, params: Params | None = None) -> Row | None:
        return self.connection.execute(query.encode(), params).fetchone()

    def one(self, query: str, params: Params | None = None) -> Row:
        """Return the query's only row, or raise ValueError."""
        (row,) = self.all(query, params)
        return row

    def column(self, query: str, params: Params | None = None) -> list[Any]:
        """Return the first column of every row."""
        return [next(iter(row.values())) for row in self.all(query, params)]

    def value(self, query: str, params: Params | None = None) -> Any:
        """Return the first column of the first row, or None."""
        return next(iter(self.column(query, params)), None)


class Database:
    """The connection pools. They keep no state between transactions, so PgBouncer may stand in between."""

    def __init__(
        self, url: str, *, size: int = 12, replica_urls: Sequence[str] = (), vector_bytes: int = 128 * 2**20
    ) -> None:
        self.url = url
        self.work_queued = threading.Event()
        self.damage_seen = threading.Event()
        self.vector_cache = VectorCache(vector_bytes)
        self._primary = _open_pool(url, size, "AFTERWIT_DATABASE_URL")
        self._replicas = [_open_pool(replica, size, "AFTERWIT_REPLICA_URLS") for replica in replica_urls]
        self._next_replica = itertools.cycle(self._replicas)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """Yield a connection in a transaction, which commits unless the block raises."""
        with self.autocommit() as tx, tx.connection.transaction():
            yield tx

    @contextmanager
    def autocommit(self) -> Iterator[Transaction]:
        """Yield a connection on which each statement commits alone. Wake the worker if a job was queued."""
        with self._note_damage(), _borrow(self._primary, _WAIT_FOR_CONNECTION) as connection:
            tx = Transaction(connection, self.vector_cache)
            yield tx
        if tx.queued_work:
            self.work_queued.set()

    @contextmanager
    def maintenance(self) -> Iterator[Transaction]:
        """Yield a new connection without time limits, for a long statement that refuses a transaction.

        Through a pooler the server's limits stay, since lifting them would reach its other clients.
        """
        with connections.translate_errors(), connections.connect(self.url) as connection:
            tx = Transaction(connection)
            if connections.is_direct(connection):
                tx.run(_LIFT_TIME_LIMITS, {"local": False})
                tx.run("SET maintenance_work_mem = '512MB'")
            yield tx

    def read(self, reader: Callable[[Transaction], T]) -> T:
        """Return the result of `reader`, run on a replica, or on the primary if none is set or answers."""
        if self._replicas:
            pool = next(self._next_replica)
            try:
                with _borrow(pool, _WAIT_FOR_REPLICA) as replica:
                    return reader(Transaction(replica, self.vector_cache))
            except Unavailable:
                log.warning("a read replica did not answer; reading from the primary")
        with self.autocommit() as tx:
            return reader(tx)

    @contextmanager
    def _note_damage(self) -> Iterator[None]:
        """Set `damage_seen` if the block meets a damaged page."""
        try:
            yield
        except connections.Damaged:
            self.damage_seen.set()
            raise

    def renew_connections(self) -> None:
        """Replace the primary's connections, which frees the plans and catalogues that each has cached."""
        self._primary.drain()

    def close(self) -> None:
        for pool in (self._primary, *self._replicas):
            pool.close()


def _open_pool(url: str, size: int, setting: str) -> ConnectionPool[Connection]:
    pool: ConnectionPool[Connection] = ConnectionPool(
        url,
        connection_class=Connection,
        kwargs={"autocommit": True, "row_factory": dict_row, **connections.build_options(url, setting)},
        min_size=1,
        max_size=size,
        max_idle=60,  # one spare connection closes in each such period; each takes the server 10 MB
        # Short, so that the pool's growing back-off never outlasts a restart of the server.
        reconnect_timeout=4,
        configure=_configure,
        check=lambda connection: _check_alive(pool, connection),
        open=True,
    )
    return pool


def _configure(connection: Connection) -> None:
    """Set a new connection's isolation level, type adapters and statement preparation."""
    # Dedup reads after it takes its lock, which only helps where each statement sees new commits.
    connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
    connection.adapters.register_dumper(dict, JsonbDumper)
    register_vector(connection)
    if connections.is_direct(connection):  # a pooler may lose what was prepared through it
        connection.prepare_threshold = 2


def _check_alive(pool: ConnectionPool[Connection], connection: Connection) -> None:
    """Raise an error if a pooled connection has died, and replace the pool's other dead ones."""
    # A server that went away has left something to read; only then is a round trip worth its time.
    poller = select.poll()
    poller.register(connection.fileno(), select.POLLIN)
    if poller.poll(0):
        # The others have died with it, and the pool alone would find them one by one, backing off.
        pool.check()
        pool.check_connection(connection)


@contextmanager
def _borrow(pool: ConnectionPool[Connection], timeout: float) -> Iterator[Connection]:
    """Yield a connection from the pool within `timeout` seconds, translating database errors."""
    with connections.translate_errors():
        try:
            with pool.connection(timeout) as connection:
                yield connection
        except PoolTimeout:
            pool.check()  # makes a pool that had given up connect again
            raise
