"""One adapter for each agent: its hooks and transcripts in, the one event model out."""

from afterwit.errors import InvalidInput
from afterwit.extract.hosts.claude import ClaudeCode
from afterwit.extract.hosts.protocol import Adapter

__all__ = ["ADAPTERS", "Adapter", "adapter"]

ADAPTERS: dict[str, Adapter] = {"claude": ClaudeCode()}


def adapter(host: str) -> Adapter:
    try:
        return ADAPTERS[host]
    except KeyError:
        raise InvalidInput(f"unknown host {host[:60]!r}; use one of {', '.join(ADAPTERS)}") from None
