"""A session under the real hooks and service, for the files that they keep on the user's machine."""

import subprocess

from afterwit.client.shared_file import SHARED_FILE
from tests.releases.release import AUTO_MEMORY_FILE
from tests.support.hooks import Hooks
from tests.support.processes import Service

COLLEAGUES_LESSONS = """\
- Receipts are printed in the order of scanning.
- **Dead end:** Floats lose cents in a refund. **When:** file `refunds/*.py`; command `make refunds`
"""
AUTO_MEMORY = """\
---
name: Scanner
description: How the barcode scanner is tested
type: project
---

The barcode scanner is simulated by a named pipe in tests.
"""
SECRET = "quince-marmalade-4711"


def work(home):
    """Returns the files that it leaves outside afterwit's home folder."""
    user_home = home.parent
    till = make_checkout(user_home / "till", "git@github.com:acme/till.git")
    for path, text in {
        till / SHARED_FILE: COLLEAGUES_LESSONS,
        user_home / AUTO_MEMORY_FILE: AUTO_MEMORY,
    }.items():
        path.parent.mkdir(parents=True)
        path.write_text(text, encoding="utf-8")
    hooks = open_session(home, till, "killed")
    service = Service(user_home, home=home).up()
    try:
        service.run("share", "--accept", cwd=till)
        triggers = ("--on-task", "change the drawer", "--on-error", "EBUSY: drawer", "--always")
        service.run("remember", "The cash drawer opens only once for each sale.", *triggers, cwd=till)
        service.run("share", cwd=till)
        hooks.fire("SessionStart")
        hooks.fire("UserPromptSubmit", prompt=f"The voucher is <private>{SECRET}</private>. Redeem it.")
        hooks.user_says("Print the receipt too.")
        hooks.fire("Stop")
        service.settle()
    finally:
        service.down()
    hooks.user_says(f"No hook saw that {SECRET} was refused.", at="2026-03-01T10:05:00Z")
    return [till / SHARED_FILE, user_home / AUTO_MEMORY_FILE, hooks.transcript]


def make_checkout(folder, remote):
    subprocess.run(["git", "init", "--quiet", "--initial-branch=main", folder], check=True)
    subprocess.run(["git", "-C", folder, "remote", "add", "origin", remote], check=True)
    return folder


def open_session(home, checkout, session_id):
    """Its transcript lies beside the auto-memory folder, where Claude Code keeps it."""
    hooks = Hooks(home, checkout)
    hooks.session_id = session_id
    hooks.transcript = (home.parent / AUTO_MEMORY_FILE).parents[1] / f"{session_id}.jsonl"
    return hooks
