"""What one check found."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from afterwit.errors import AfterwitError


@dataclass(frozen=True)
class Finding:
    name: str
    status: Literal["ok", "warning", "failed", "skipped"]
    detail: str
    remedy: str = ""


def failure(name: str, error: AfterwitError, remedy: str = "see `afterwit logs`") -> Finding:
    """An error's message is its cause, a semicolon and its remedy."""
    cause, _, own_remedy = error.message.partition("; ")
    is_circular = not own_remedy or "afterwit doctor" in own_remedy
    return Finding(name, "failed", cause, remedy if is_circular else own_remedy)
