"""One adapter for each agent: its hooks and transcripts in, the one event model out."""

from afterwit.errors import InvalidInput
from afterwit.extract.hosts.claude import ClaudeCode
from afterwit.extract.hosts.codex import Codex
from afterwit.extract.hosts.cursor import Cursor
from afterwit.extract.hosts.gemini import Gemini
from afterwit.extract.hosts.protocol import Adapter

__all__ = ["ADAPTERS", "Adapter", "adapter"]

ADAPTERS: dict[str, Adapter] = {
    "claude": ClaudeCode(),
    "codex": Codex(),
    "gemini": Gemini(),
    "cursor": Cursor(),
}


def adapter(host: str) -> Adapter:
    try:
        return ADAPTERS[host]
    except KeyError:
        raise InvalidInput(f"unknown host {host[:60]!r}; use one of {', '.join(ADAPTERS)}") from None
