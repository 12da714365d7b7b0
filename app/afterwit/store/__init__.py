"""The only user of psycopg; each module stands beside its .sql file."""
