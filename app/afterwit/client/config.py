"""The few settings that a client needs: the environment first, then config.toml, then the home folder."""

from __future__ import annotations

import os

from afterwit.client.home import ADDRESS_FILE, read_bytes, read_line, read_token
from afterwit.defaults import CONFIG_FILE, PORT
from afterwit.errors import BadConfiguration

_LOOPBACK_NAMES = ("127.0.0.1", "localhost", "[::1]")
_NAMES = ("url", "port", "token", "ca_file", "ignored_folders")


class Config:
    def __init__(self, home: str) -> None:
        self.home = home
        self._file = _read_file(os.path.join(home, CONFIG_FILE))
        self.url = self._text("url").rstrip("/")  # empty unless the user set one
        self.token = self._text("token")
        self.ca_file = os.path.expanduser(self._text("ca_file"))

    def _values(self, name: str) -> list[str]:
        value = os.environ.get(f"AFTERWIT_{name.upper()}", "").strip()
        return [value] if value else self._file.get(name, [])

    def _text(self, name: str) -> str:
        return "".join(self._values(name)).strip()

    def local_url(self) -> str:
        """Where this home's own service listens, or will."""
        address = read_line(self.home, ADDRESS_FILE) or f"http://127.0.0.1:{PORT}"
        origin, _, recorded_port = address.rpartition(":")
        port = self._text("port") or recorded_port
        if not (port.isascii() and port.isdigit() and 0 < int(port) < 65536):
            raise BadConfiguration(f"AFTERWIT_PORT is not valid: {port[:20]!r} is not a port from 1 to 65535")
        return f"{origin}:{port}"

    def is_own_address(self) -> bool:
        """Another port of this machine is not: a tunnel or a container may be behind it."""
        if not self.url:
            return True
        port = self.local_url().rpartition(":")[2]
        return self.url in [f"http://{name}:{port}" for name in _LOOPBACK_NAMES]

    def is_local(self) -> bool:
        """False when `url` names a service other than this home's own."""
        if not self.url:
            return True
        own_token = read_token(self.home)
        if own_token is None:  # a service that is given its token writes none
            return self.is_own_address() and bool(read_line(self.home, ADDRESS_FILE))
        return self.is_own_address() and self.token in ("", own_token)

    def ignored_folders(self) -> list[str]:
        values = self._values("ignored_folders")
        folders = values[0].split(",") if len(values) == 1 and not os.path.isdir(values[0]) else values
        return [folder.strip() for folder in folders if folder.strip()]


def is_inside(path: str, folders: list[str] | tuple[str, ...]) -> bool:
    """Whether the path is one of the folders or lies under one, links resolved."""
    if not folders or not path:
        return False
    real = _real_folder(path)
    return any(real.startswith(_real_folder(folder)) for folder in folders)


def _real_folder(path: str) -> str:
    try:
        return os.path.join(os.path.realpath(os.path.expanduser(path)), "")
    except ValueError:  # a NUL or a lone surrogate, which no folder's name holds
        return os.path.join(path, "")


def _read_file(path: str) -> dict[str, list[str]]:
    """Our keys from a flat TOML file. Python 3.9 has no TOML reader, and later ones are slow to import."""
    raw = read_bytes(path)
    text = raw.decode("utf-8", "replace").lstrip("\ufeff")
    if "\ufffd" in text or "\x00" in text:
        from afterwit.text.cleaning import decode

        text = decode(raw)
    values = {}
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    for number, line in enumerate(lines):
        key, equals, value = line.partition("=")
        name = key.strip().strip("\"'")
        if equals and name in _NAMES and name not in values:
            try:
                values[name] = _read_value("\n".join([value.strip(), *lines[number + 1 :], ""]))
            except ValueError:
                raise BadConfiguration(f"{path} is not valid TOML: check {name}, line {number + 1}") from None
    return values


def _read_value(text: str) -> list[str]:
    """A number, a string or a list of strings, from the start of the text."""
    if text.startswith(("'", '"')):
        return [_read_string(text, 0)[0]]
    if not text.startswith("["):
        return [str(int(text.partition("\n")[0].partition("#")[0]))]
    items, at = [], 1
    while not text.startswith("]", at):
        if text.startswith((",", " ", "\t", "\r", "\n"), at):
            at += 1
        elif text.startswith("#", at):
            at = text.index("\n", at)
        else:
            item, at = _read_string(text, at)
            items.append(item)
    return items


def _read_string(text: str, start: int) -> tuple[str, int]:
    """The string that starts there, and where it ends."""
    if not text.startswith(("'", '"'), start):
        raise ValueError("a string was expected")
    quote = text[start] * 3 if text.startswith(text[start] * 3, start) else text[start]
    end = start + len(quote)
    while not text.startswith(quote, end):
        if end >= len(text) or (text[end] == "\n" and len(quote) == 1):
            raise ValueError("the string does not end")
        end += 2 if text[end] == "\\" and quote[0] == '"' else 1
    value = text[start + len(quote) : end]
    if quote[0] == '"' and "\\" in value:
        value = value.encode("latin-1", "backslashreplace").decode("unicode_escape")
    return value, end + len(quote)
