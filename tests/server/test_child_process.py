"""Rare work that needs a large library runs in a child, and leaves nothing in the service."""

import operator
import os
import subprocess
import sys

import psutil
import pytest

from afterwit import limits
from afterwit.child_process import run_in_child
from afterwit.errors import TooLarge, Unavailable


def test_a_result_comes_back_and_what_the_child_prints_does_not_spoil_it():
    assert run_in_child(os.getpid) != os.getpid()
    assert run_in_child(os.write, 1, b"noise") == 5


def test_our_own_errors_come_back_as_they_are_and_others_by_name():
    with pytest.raises(TooLarge, match="the limit is 1 bytes"):
        run_in_child(limits.check_size, "it", "ab", 1)
    with pytest.raises(RuntimeError, match="ValueError"):
        run_in_child(int, "one")


def test_a_child_that_dies_is_an_error():
    with pytest.raises(Unavailable, match="ended early"):
        run_in_child(sys.exit, 1)


def test_an_error_in_the_report_of_progress_ends_the_child():
    def stop(*_):
        raise Unavailable("stopping")

    before = set(psutil.Process().children())
    with pytest.raises(Unavailable, match="stopping"):
        run_in_child(operator.call, progress=stop)
    assert set(psutil.Process().children()) <= before


def test_migrating_and_asking_the_hub_leave_their_libraries_out_of_the_service(database_url, tmp_path):
    script = """
import sys
from afterwit.embedding import hub, loader
from afterwit.settings import Settings
from afterwit.store import schema
schema.migrate(sys.argv[1], in_child=True)
try:
    loader.Loading("acme/absent", Settings(embedding_backend="onnx")).run()
except hub.NotDownloaded:
    print(*sys.modules)
"""
    variables = {**os.environ, "HF_HUB_OFFLINE": "1", "AFTERWIT_HOME": str(tmp_path)}
    imported = subprocess.check_output([sys.executable, "-c", script, database_url], env=variables, text=True)
    assert "psycopg" in imported and not {"alembic", "huggingface_hub", "httpx"} & set(imported.split())
