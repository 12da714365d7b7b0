"""Lets a person change a text in their own editor."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from afterwit.errors import InvalidInput
from afterwit.text.cleaning import decode


def edit_in_editor(text: str) -> str:
    command = os.getenv("VISUAL") or os.getenv("EDITOR") or ("vi" if sys.stdin.isatty() else "")
    if not command:
        raise InvalidInput("there is nothing to change; give the new text, or set EDITOR")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "memory.md")
        path.write_text(text + "\n", encoding="utf-8")
        try:
            subprocess.run([*shlex.split(command), str(path)], check=True)
        except (OSError, ValueError, subprocess.CalledProcessError):
            raise InvalidInput(
                f"the editor `{command}` failed and nothing was changed; check EDITOR"
            ) from None
        return decode(path.read_bytes())
