"""scripts/install's choices, seen in the commands that it gives a stand-in for Python."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.tools import REPOSITORY

# Records its arguments, makes a venv of itself, and fails on any that match $REFUSE.
PYTHON = """#!/bin/sh
echo "$*" >>"$CALLS"
case "$*" in
"-m venv"*) mkdir -p .venv/bin && cp "$0" .venv/bin/python ;;
*"$REFUSE"*) exit 1 ;;
esac
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a CUDA build to avoid")


@pytest.fixture
def install(tmp_path):
    clone = tmp_path / "a clone's folder"
    shutil.copytree(REPOSITORY / "scripts", clone / "scripts")
    (clone / "app" / "afterwit").mkdir(parents=True)
    for name in ("pyproject.toml", "constraints.txt", "app/afterwit/__init__.py"):
        shutil.copy(REPOSITORY / name, clone / name)
    python, calls = tmp_path / "python", tmp_path / "calls"
    python.write_text(PYTHON)
    python.chmod(0o755)

    def run(*options, refuse="nothing"):
        calls.write_text("")
        env = {"PATH": os.defpath, "PYTHON": str(python), "CALLS": str(calls), "REFUSE": refuse}
        done = subprocess.run([clone / "scripts" / "install", *options], env=env, capture_output=True)
        return done.returncode, [line for line in calls.read_text().splitlines() if " install " in line]

    run.clone = clone
    return run


@on_linux
def test_the_cpu_build_of_torch_is_installed_before_anything_can_pull_another(install):
    _, (first, second) = install()
    assert first.endswith("torch==2.13.0+cpu")
    assert "--constraint constraints.txt" in second and second.endswith("--editable .")


@on_linux
def test_uv_fetches_the_cpu_build_where_pip_has_none(install):
    code, installs = install(refuse="+cpu")
    assert code == 0
    assert installs[-2].endswith("--torch-backend=cpu torch==2.13.0")


@on_linux
def test_without_a_cpu_build_it_stops_unless_cuda_is_asked_for(install):
    code, installs = install(refuse="cpu")
    assert code == 2 and not any("--editable" in line for line in installs)
    assert install("--cuda", refuse="cpu")[0] == 0


def test_a_client_gets_none_of_the_services_dependencies(install):
    _, (requirements, package) = install("--client")
    assert requirements.endswith("scripts/client-requirements.txt") and "--no-deps" in package


def test_a_second_run_installs_nothing_until_the_dependencies_change(install):
    install("--dev")
    assert install() == install("--dev") == (0, [])
    (install.clone / "constraints.txt").write_text("torch==3.0.0\n")
    assert install()[1]


def test_an_installation_that_failed_is_tried_again(install):
    assert install(refuse="--editable")[0] != 0
    assert install()[1]
