"""Today's service, started on a release's database and home folder."""

from contextlib import contextmanager

import psycopg

from tests.support.databases import empty_database
from tests.support.processes import Service

DELETED_NOTE = "facts/deploys.md"


@contextmanager
def upgraded_service(release, server_url, user_home):
    with empty_database(server_url) as url:
        release.load_database(url, user_home)
        home = release.unpack_home(user_home)
        (home / "notes" / DELETED_NOTE).unlink()
        with Service(user_home, url, home=home).up() as service:
            service.settle()
            yield service


def recall(service, query, project, **more):
    body = {"query": query, "project": project or "any", "k": 20, **more}
    return service.http.post("/api/recall", json=body).raise_for_status().json()["results"]


def column(service, query, *params):
    with psycopg.connect(service.env["AFTERWIT_DATABASE_URL"]) as connection:
        return [value for (value,) in connection.execute(query, params)]
