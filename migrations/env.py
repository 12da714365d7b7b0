"""Alembic's entry point. `afterwit.store.schema` opens the connection, and holds the lock and transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], version_table="afterwit_version")
context.run_migrations()
