"""Finds a model's files: in a folder, in the hub's cache on this disk, or on the hub."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path, PurePosixPath
from typing import Any

from afterwit.errors import BadConfiguration, Unavailable
from afterwit.text.cleaning import one_line

_ASK_SECONDS = 10
_ABANDONED_SECONDS = 600
# What sentence-transformers reads. A repository also has training data, which a mirror may not serve.
_SETTINGS = (
    "modules.json", "config*.json", "sentence_*_config.json", "router_config.json", "*processor_config.json",
    "tokenizer*", "*_tokens*.json", "vocab.*", "merges.txt", "*.model", "*.index.json",
)  # fmt: skip
_WEIGHTS = (".safetensors", ".bin")
_VOCABULARIES = ("tokenizer.json", "vocab.*", "*.model")
_OTHER_RUNTIMES = ("onnx", "openvino", "coreml")

Progress = Callable[[int, int], None]


class NotDownloaded(Unavailable):
    """A model could not be fetched from the hub."""


def normalise_name(name: str, remote: bool = False) -> str:
    """Return a model's standard name: a folder's absolute path, or a hub name with its owner."""
    name = name.strip()
    if remote:
        return name
    if os.path.isdir(os.path.expanduser(name)) or name.startswith(("/", "~", "./", "../")):
        return os.path.realpath(os.path.expanduser(name))
    return name if "/" in name else f"sentence-transformers/{name}"


def find_on_disk(name: str) -> Path | None:
    """Return the model's folder if all its files are on this disk, without using the network."""
    if os.path.isabs(name):
        if not any(os.path.isfile(os.path.join(name, file)) for file in ("modules.json", "config.json")):
            raise BadConfiguration(f"{name} holds no model; name a folder that sentence-transformers saved")
        return Path(name)
    import huggingface_hub

    try:
        found = [
            huggingface_hub.try_to_load_from_cache(name, file) for file in ("modules.json", "config.json")
        ]
    except ValueError:
        return None
    folder = next((Path(path).parent for path in found if isinstance(path, str)), None)
    return folder if folder and _is_complete(folder) else None


def is_available(name: str) -> bool:
    """Return True if the model is on this disk, or the hub answers and has weights for it."""
    try:
        return bool(find_on_disk(name) or _list_files(name))
    except NotDownloaded:
        return False


def download(name: str, progress: Progress) -> Path:
    """Fetch a model's missing files and return its folder.

    `progress` is called with the bytes done and the total, which is 0 if unknown.
    """
    import huggingface_hub

    sizes = _list_files(name)
    _remove_abandoned_parts(name)
    done = 0
    try:
        for file, size in sizes.items():
            bar = _make_progress_bar(progress, done, size, sum(sizes.values()))
            path = Path(huggingface_hub.hf_hub_download(name, file, tqdm_class=bar))
            done += path.stat().st_size
    except Exception as error:  # The hub's client lets through the errors of each of its transports.
        raise _explain_failure(name, error) from error
    return path.parents[len(PurePosixPath(file).parts) - 1]


def select_files(files: Iterable[str]) -> list[str]:
    """Return the files to download: settings, vocabulary and one format of weights, if there are weights.

    The main weights come last, so that their presence marks a finished download.
    """
    paths = [path for path in map(PurePosixPath, files) if path.parts[0] not in _OTHER_RUNTIMES]
    has_safetensors = {path.parent for path in paths if path.suffix == ".safetensors"}
    settings = [path for path in paths if any(map(path.match, _SETTINGS))]
    weights = [
        path
        for path in paths
        if path.name.startswith("model" if path.parent in has_safetensors else "pytorch_model")
        and path.suffix in _WEIGHTS
    ]
    weights.sort(key=lambda path: (-len(path.parts), path))
    return [str(path) for path in settings + weights] if weights else []


def _list_files(name: str) -> dict[str, int]:
    """Ask the hub for the names and sizes of the files to download."""
    import huggingface_hub

    try:
        listing = huggingface_hub.HfApi().model_info(name, files_metadata=True, timeout=_ASK_SECONDS)
    except Exception as error:
        raise _explain_failure(name, error) from error
    sizes = {file.rfilename: file.size or 0 for file in listing.siblings or ()}
    if not (files := select_files(sizes)):
        raise NotDownloaded(f"{name} has no weights that sentence-transformers reads; name another model")
    return {file: sizes[file] for file in files}


def _is_complete(folder: Path) -> bool:
    """Return True if a cached folder has all of a model's files; another program may have fetched a few."""
    try:
        modules = folder / "modules.json"
        parts = json.loads(modules.read_bytes()) if modules.exists() else [{"path": "", "type": ""}]
        first = folder / parts[0]["path"]
        # A model in two formats has an index for each, and only one format is fetched.
        last_shards = [
            first / max(json.loads(index.read_bytes())["weight_map"].values())
            for index in first.glob("*.index.json")
        ]
        return (
            all((folder / part["path"]).is_dir() or part["type"].endswith("Normalize") for part in parts)
            and any(path for pattern in _VOCABULARIES for path in first.glob(pattern))
            and any(path.suffix in _WEIGHTS for path in first.iterdir())
            and (not last_shards or any(shard.exists() for shard in last_shards))
        )
    except (OSError, ValueError, LookupError):
        return False


def _remove_abandoned_parts(name: str) -> None:
    """Delete the partial files of killed downloads, which the hub's client neither resumes nor removes."""
    from huggingface_hub import constants

    blobs = Path(constants.HF_HUB_CACHE, f"models--{name.replace('/', '--')}", "blobs")
    for part in blobs.glob("*.incomplete"):
        if time.time() - part.stat().st_mtime > _ABANDONED_SECONDS:
            part.unlink(missing_ok=True)


def _make_progress_bar(progress: Progress, before: int, size: int, total: int) -> Any:
    """Return a silent tqdm class that reports one file's bytes to `progress`, counting on from `before`.

    Xet makes two bars of it, for bytes received and bytes written, and a retry winds one back. So only the
    furthest that any has come is reported.
    """
    from huggingface_hub.utils.tqdm import tqdm

    furthest = 0

    class Reporter(tqdm):
        monitor_interval = 0

        def __init__(self, *args: Any, **options: Any) -> None:
            self.received = options.get("initial") or 0
            self.expected = size or options.get("total") or 0
            super().__init__(*args, **{**options, "disable": True})  # type: ignore[no-untyped-call]

        def update(self, amount: float | None = 1) -> None:
            nonlocal furthest
            self.received += int(amount or 0)
            furthest = max(furthest, min(self.received, self.expected or self.received))
            progress(before + furthest, max(total, before + self.expected))

    return Reporter


def _explain_failure(name: str, error: Exception) -> NotDownloaded:
    """Turn an error of the hub's client into one that names the cause and a remedy."""
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status in (401, 404) or isinstance(error, ValueError):
        cause, remedy = "the hub has no such public model", "check its name, or set HF_TOKEN"
    elif status:
        cause, remedy = f"the hub answered {status}", "set HF_ENDPOINT to a mirror, or name a folder"
    else:
        cause = one_line(str(error), 120) or type(error).__name__
        remedy = "check the network and the free disk space, or name a folder"
    return NotDownloaded(f"{name} cannot be downloaded ({cause}); {remedy}", cause=cause)
