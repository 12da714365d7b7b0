"""What every provider is asked, what it answers, and the ways in which it fails."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from afterwit.errors import Unavailable


@dataclass(frozen=True)
class Question:
    system: str
    prompt: str
    schema: dict[str, Any]
    max_tokens: int
    timeout: float

    @property
    def system_with_schema(self) -> str:
        """For servers that enforce a schema without showing it to the model, or that ignore it."""
        return f"{self.system}\n\nAnswer with one JSON object of this schema:\n{json.dumps(self.schema)}"


@dataclass(frozen=True)
class Answer:
    text: str
    tokens: int | None  # None: the server did not say


class Fault(StrEnum):
    TIMEOUT = "timeout"
    RATE_LIMITED = "rate_limited"
    UNAUTHORIZED = "unauthorized"
    UNREACHABLE = "unreachable"
    REJECTED = "rejected"  # the request itself, say for an unknown model
    REFUSED = "refused"
    CUT_OFF = "cut_off"
    MALFORMED = "malformed"
    CAPPED = "capped"

    @classmethod
    def of_status(cls, status: int) -> "Fault":
        if status in (401, 403):
            return cls.UNAUTHORIZED
        if status in (408, 504):
            return cls.TIMEOUT
        if status == 413:
            return cls.CUT_OFF
        if status in (429, 529):
            return cls.RATE_LIMITED
        return cls.UNREACHABLE if status >= 500 else cls.REJECTED


class ModelFailed(Unavailable):
    """Carries no text of the server's: that may quote the prompt, or the key."""

    def __init__(self, fault: Fault, tokens: int | None = 0) -> None:
        super().__init__(f"the language model gave no answer ({fault})")
        self.fault = fault
        self.tokens = tokens  # what the failed call cost; None where that is not known


def count_tokens(*counts: object) -> int | None:
    """The sum of the figures in a usage report, whichever of them a server filled in."""
    return sum(count for count in counts if isinstance(count, int) and count > 0) or None
