"""Loads a model by name, on the best backend that works on this machine."""

from __future__ import annotations

import logging
import platform
import shutil
import subprocess
import sys
import threading
from enum import StrEnum
from importlib import metadata
from pathlib import Path

from afterwit.child_process import run_in_child
from afterwit.embedding import conversion, hub
from afterwit.embedding.embedder import Embedder
from afterwit.embedding.encoder import Encoder
from afterwit.embedding.model_process import ModelProcess
from afterwit.embedding.torch_encoder import TorchEncoder
from afterwit.errors import Unavailable
from afterwit.settings import Settings

log = logging.getLogger(__name__)

_ASK_TORCH = "import torch; print(torch.cuda.is_available() or torch.backends.mps.is_available())"


class Stage(StrEnum):
    STARTING = "starting"
    DOWNLOADING = "downloading"
    CONVERTING = "converting"
    LOADING = "loading"
    READY = "ready"
    FAILED = "failed"


class Loading:
    """One attempt to load a model, whose progress other threads may read from its fields."""

    def __init__(self, name: str, settings: Settings, stopping: threading.Event | None = None) -> None:
        self.name = name
        self.cache = get_cache_folder(settings)
        self.stage = Stage.LOADING
        self.downloaded_bytes = 0
        self.download_bytes = 0
        self._settings = settings
        self._stopping = stopping or threading.Event()

    def run(self) -> Embedder:
        """Download and convert the model as far as needed, and return its embedder."""
        try:
            return self._make_embedder()
        finally:
            self.stage = Stage.LOADING

    def _make_embedder(self) -> Embedder:
        """Return an embedder on the endpoint, torch or ONNX. Fall back to torch if conversion fails."""
        settings = self._settings
        if settings.embedding_url:
            from afterwit.embedding.endpoint import EndpointEncoder

            return Embedder(
                self.name, EndpointEncoder(self.name, settings.embedding_url, settings.embedding_key)
            )
        if settings.embedding_backend == "torch" or (
            settings.embedding_backend == "auto" and has_accelerator()
        ):
            return Embedder(self.name, ModelProcess(TorchEncoder, self.name, self._fetch_files()))
        try:
            return Embedder(self.name, self._open_or_convert())
        except conversion.ConversionFailed as failure:
            notice = (
                f"{self.name} could not be converted to int8 ONNX ({failure}), "
                "so sentence-transformers runs it, which is slower and takes more memory."
            )
            log.warning("%s", notice)
            return Embedder(
                self.name, ModelProcess(TorchEncoder, self.name, self._fetch_files(), "cpu"), notice
            )

    def _open_or_convert(self) -> Encoder:
        """Return an encoder on the model's int8 copy, converting first if that is missing or damaged."""
        target = conversion.get_copy_folder(self.cache, self.name)
        if target.exists():
            try:
                return ModelProcess(open_copy, target)
            except conversion.ConversionFailed as failure:
                log.warning("converting %s again: %s", self.name, failure)
                shutil.rmtree(target, ignore_errors=True)
        source = self._fetch_files()
        self.stage = Stage.CONVERTING
        try:
            conversion.convert(self.name, source, target, self._stopping)
        finally:
            self.stage = Stage.LOADING
        return ModelProcess(open_copy, target)

    def _fetch_files(self) -> Path:
        """Return the folder of the model's files, downloading them if needed.

        The hub's client runs in a child process, as it would stay in the service's memory.
        """
        if folder := run_in_child(hub.find_on_disk, self.name):
            return folder
        self.stage = Stage.DOWNLOADING
        folder = run_in_child(hub.download, self.name, progress=self._record_progress)
        self.stage = Stage.LOADING
        return folder

    def _record_progress(self, done: int, total: int) -> None:
        """Record a download's progress, or abort it if the service is stopping."""
        if self._stopping.is_set():
            raise Unavailable("the service stopped during a download")
        self.downloaded_bytes, self.download_bytes = done, total


def get_cache_folder(settings: Settings) -> Path:
    return (settings.model_cache or settings.home / "models").absolute()


def open_copy(folder: Path) -> Encoder:
    """Return an encoder on a converted model, or raise ConversionFailed if the copy is damaged."""
    from afterwit.embedding.onnx_encoder import OnnxEncoder

    try:
        encoder = OnnxEncoder(folder)
    except Exception as error:  # ONNX Runtime's and the tokenizer's errors share no narrower class.
        raise conversion.ConversionFailed(f"the copy in {folder} cannot be read") from error
    if not encoder.is_intact():
        raise conversion.ConversionFailed(f"the copy in {folder} gives other vectors than when it was made")
    return encoder


def has_accelerator() -> bool:
    """Return True if torch can use a GPU. A child process asks it, only on a machine that may have one."""
    apple = sys.platform == "darwin" and platform.machine() == "arm64"
    driver = shutil.which("nvidia-smi") or shutil.which("rocm-smi")
    if not apple and (not driver or metadata.version("torch").endswith("+cpu")):
        return False
    try:
        result = subprocess.run([sys.executable, "-P", "-c", _ASK_TORCH], capture_output=True, timeout=120)
    except (OSError, subprocess.TimeoutExpired):
        return False
    return result.stdout.strip() == b"True"
