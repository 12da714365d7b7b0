"""Programs that some tests need. Without one a test skips, except in CI, which installs them all."""

import os
import shutil
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).resolve().parents[2]
TOOLS = REPOSITORY / ".tools"


def missing(reason):
    if os.getenv("CI") == "true":
        pytest.fail(f"{reason}; .ci/run should have provided it")
    pytest.skip(reason)


def require(name):
    """The path of a program in .tools/bin or on PATH."""
    folders = [str(TOOLS / "bin"), os.environ["PATH"], "/usr/sbin", "/sbin"]
    return shutil.which(name, path=os.pathsep.join(folders)) or missing(f"{name} is not installed")


def agent_client(name):
    """An agent's client from npm. Never the one on PATH, which is signed in to somebody's account."""
    path = TOOLS / "node_modules" / ".bin" / name
    return str(path) if path.exists() else missing(f"the {name} client is not in .tools/node_modules")
