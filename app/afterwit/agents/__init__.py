"""Everything that differs between hosts: one package for each, and beside them the code that they share.

A host's package has up to four parts: `host`, `adapter`, `installer` and `transcript`. Each builds on the
shared module of the same name. The hook loads `host` and `transcript`, so those keep to the standard library
and run on Python 3.9. CONTRIBUTING.md has the steps for adding a host.
"""

from __future__ import annotations

from afterwit.errors import InvalidInput
from afterwit.hosts import HOSTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load_part(host: str, part: str) -> Any:
    """Import one part of a host's package and return its object, such as `ADAPTER` from `adapter.py`."""
    if host not in HOSTS:
        raise InvalidInput(f"unknown host {host[:60]!r}; use one of {', '.join(HOSTS)}")
    # Importing importlib for this would slow every hook.
    module = __import__(f"afterwit.agents.{host}.{part}", fromlist=[part.upper()])
    return getattr(module, part.upper())
