"""The variables that the service was started with, kept so that a hook can start the same one."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from pathlib import Path

from afterwit.client.home import write_private

REMEMBERED_FILE = "environment.json"

_SETTING = "AFTERWIT_"
_NOT_THE_SERVICES = ("AFTERWIT_HOME", "AFTERWIT_URL", "AFTERWIT_TEST_")
# Where downloads are cached, and how they get through a company's network.
_DOWNLOADS = (
    *("HF_", "SENTENCE_TRANSFORMERS_HOME", "RATTLER_CACHE_DIR", "XDG_CACHE_HOME"),
    *("SSL_CERT_", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"),
)
_PATHS = (
    "AFTERWIT_MODEL_CACHE",
    "AFTERWIT_TLS_CERTIFICATE",
    "AFTERWIT_TLS_KEY",
    "AFTERWIT_CA_FILE",
    "HF_HOME",
)
_NAMES_OR_PATHS = ("AFTERWIT_MODEL", "AFTERWIT_LLM_COMMAND")


def make_paths_whole() -> None:
    """A background service, or one that a hook starts, does not run in the folder that the user was in."""
    for name in (*_PATHS, *_NAMES_OR_PATHS):
        path = os.path.expanduser(os.getenv(name, ""))
        if path and (name in _PATHS or os.path.exists(path)):
            os.environ[name] = os.path.abspath(path)


def settings_in(environment: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in environment.items() if value and _is_setting(name)}


def remember(home: Path) -> None:
    downloads = {name: value for name, value in os.environ.items() if name.upper().startswith(_DOWNLOADS)}
    write_private(str(home / REMEMBERED_FILE), json.dumps(downloads | settings_in(os.environ)).encode())


def remembered(home: Path) -> dict[str, str] | None:
    """None if no service has ever started here."""
    try:
        return {name: str(value) for name, value in json.loads((home / REMEMBERED_FILE).read_bytes()).items()}
    except (OSError, ValueError, AttributeError):
        return None


def as_last_started(home: Path) -> dict[str, str]:
    """This process's environment, with the last service's settings in place of its own."""
    last = remembered(home)
    if last is None:
        return dict(os.environ)
    return {name: value for name, value in os.environ.items() if not _is_setting(name)} | last


def assume_last_started(home: Path) -> None:
    """For commands that inspect or repair the service: fills in what this shell does not set."""
    for name, value in (remembered(home) or {}).items():
        if not os.getenv(name):
            os.environ[name] = value


def _is_setting(name: str) -> bool:
    return name.startswith(_SETTING) and not name.startswith(_NOT_THE_SERVICES)
