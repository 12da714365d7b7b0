"""Keeps the int8 ONNX copies of models, and has a child process make a missing one."""

from __future__ import annotations

import hashlib
import os
import platform
import re
import subprocess
import sys
import tempfile
import threading
from importlib import metadata
from pathlib import Path

from afterwit.errors import BadConfiguration, Unavailable

# Raise it when copies made by earlier code must not be used.
_FORMAT = 1
_LIBRARIES = ("torch", "transformers", "sentence-transformers", "onnx", "onnxruntime")
UNREADABLE = 3


class ConversionFailed(Exception):
    """The model has no usable copy, though sentence-transformers may still run it."""


def converted_folder(cache: Path, name: str) -> Path:
    """A folder's copy is named after its files too, so that changing them makes a new one."""
    identity = [name, _FORMAT, platform.machine()]
    if os.path.isabs(name):
        files = (path for pattern in ("*", "*/*") for path in sorted(Path(name).glob(pattern)))
        visible = [
            path for path in files if path.is_file() and not str(path.relative_to(name)).startswith(".")
        ]
        identity += [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in visible]
    label = re.sub(r"[^\w.-]", "-", Path(name).name, flags=re.ASCII)[:60]
    return cache / f"{label}-{_digest(identity)}"


def refusal_file(target: Path) -> Path:
    """Holds why a model cannot be converted. Newer libraries get another try."""
    return target.with_name(
        f"{target.name}.refused-{_digest([metadata.version(each) for each in _LIBRARIES])}"
    )


def convert(name: str, source: Path, target: Path, stopping: threading.Event) -> None:
    refusal = refusal_file(target)
    if refusal.exists():
        raise ConversionFailed(refusal.read_text(encoding="utf-8"))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        status, said = _run_child([name, str(source), str(target)], stopping)
    except OSError as error:
        raise ConversionFailed(f"{error.filename or target.parent}: {error.strerror}") from None
    if status == UNREADABLE:
        raise BadConfiguration(said)
    if not target.exists():
        raise ConversionFailed(said or f"the converter ended with status {status}")


def _run_child(arguments: list[str], stopping: threading.Event) -> tuple[int, str]:
    command = [sys.executable, "-P", "-m", "afterwit.embedding.export", *arguments]
    environment = {**os.environ, "HF_HUB_OFFLINE": "1", "PYTHONIOENCODING": "utf-8"}
    with tempfile.TemporaryFile() as output:
        # The child exits when its stdin closes, so it cannot outlive this process.
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=output, stderr=subprocess.DEVNULL, env=environment
        ) as child:
            while child.poll() is None:
                if stopping.wait(0.1):
                    child.kill()
                    raise Unavailable("the service stopped while a model was being converted")
        output.seek(0)
        return child.returncode, output.read().decode(errors="replace").strip().rpartition("\n")[2]


def _digest(parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:12]
