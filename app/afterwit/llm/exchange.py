"""What every provider is asked, what it answers, and the ways in which it fails."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from afterwit.errors import Unavailable
from afterwit.settings import Settings

_LONGEST_WAIT = 3600.0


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
    def of_error(cls, status: int, message: str) -> "Fault":
        """One status stands for several faults, and only some of them are worth a second try."""
        said = message.lower()
        for meant_by, cues, fault in _TOLD_APART:
            if status == meant_by and any(cue in said for cue in cues):
                return fault
        return _BY_STATUS.get(status, cls.UNREACHABLE if status >= 500 else cls.REJECTED)


ANTHROPIC_STOPS = {
    "refusal": Fault.REFUSED,
    "max_tokens": Fault.CUT_OFF,
    "model_context_window_exceeded": Fault.CUT_OFF,
    "schema_enforcement_failed": Fault.MALFORMED,
}
_BY_STATUS = {
    **dict.fromkeys((401, 403), Fault.UNAUTHORIZED),
    **dict.fromkeys((408, 504), Fault.TIMEOUT),
    **dict.fromkeys((429, 529), Fault.RATE_LIMITED),
    413: Fault.CUT_OFF,
}
_TOLD_APART = (
    (400, ("context", "too long"), Fault.CUT_OFF),
    (400, ("content_filter", "content filter", "content_policy"), Fault.REFUSED),
    (400, ("api key",), Fault.UNAUTHORIZED),  # Gemini
    (429, ("insufficient_quota", "spend_limit", "credit_balance"), Fault.REJECTED),  # waiting will not help
    (500, ("context size",), Fault.CUT_OFF),  # llama.cpp
    (503, ("overloaded", "slow_down"), Fault.RATE_LIMITED),
)


class ModelFailed(Unavailable):
    """Carries no text of the server's: that may quote the prompt, or the key."""

    def __init__(self, fault: Fault, tokens: int | None = 0, retry_after: float = 0) -> None:
        super().__init__(f"the language model gave no answer ({fault})")
        self.fault = fault
        self.tokens = tokens  # what the failed call cost; None where that is not known
        self.retry_after = retry_after  # seconds for which the provider wants no call

    @classmethod
    def of_error(cls, status: int, message: str, headers: Mapping[str, str]) -> "ModelFailed":
        """Behind a gateway that gave up, the model may have gone on and been paid for."""
        fault = Fault.of_error(status, message)
        return cls(fault, None if fault is Fault.TIMEOUT else 0, _seconds(headers.get("retry-after", "")))


def _seconds(retry_after: str) -> float:
    try:
        return min(max(0.0, float(retry_after)), _LONGEST_WAIT)
    except ValueError:  # absent, or a date, which no model's API is known to send
        return 0


def url_for(settings: Settings, vendors: str) -> str | None:
    """None leaves it to the environment, whose address may go with its own key but not with `llm_key`."""
    return settings.llm_url or (vendors if settings.llm_key else None)


def key_for(settings: Settings, variable: str) -> str:
    """A key that happens to be in the environment is meant for its vendor, not for another address."""
    key = (settings.llm_key or ("unset" if settings.llm_url else os.getenv(variable, ""))).strip()
    if not key or not (key.isascii() and key.isprintable()):
        raise ModelFailed(Fault.UNAUTHORIZED)
    return key


def own_headers(variable: str, ours: Mapping[str, str], omitted: object) -> dict[str, Any]:
    """Undoes those that an SDK takes from the environment, which often hold the key of some gateway."""
    names = (line.partition(":")[0].strip() for line in os.getenv(variable, "").splitlines() if ":" in line)
    return {name: ours.get(name.lower(), omitted) for name in names}


def count_tokens(*counts: object) -> int | None:
    """The sum of the figures in a usage report, whichever of them a server filled in."""
    return sum(count for count in counts if isinstance(count, int) and count > 0) or None
