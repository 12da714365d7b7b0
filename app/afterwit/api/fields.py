"""Field types that requests share."""

from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from fastapi import Header
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from afterwit import limits
from afterwit.domain.lenient_enum import LenientEnum
from afterwit.domain.memory import MemoryType
from afterwit.redaction import redact_name

C = TypeVar("C", bound=LenientEnum)

_CONFIDENCE_WORDS = {"high": 0.9, "medium": 0.7, "low": 0.5}


class Body(BaseModel):
    """A request's JSON object. `null` for an optional field is the same as leaving it out."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, value: Any) -> Any:
        if not isinstance(value, dict):
            return value
        return {key: item for key, item in value.items() if item is not None}


def document_rule(**keywords: Any) -> Any:
    """Put a constraint into the OpenAPI document only. The service checks it later, with a better message."""
    return Field(json_schema_extra=keywords)


def document_project_unless(switch: str) -> ConfigDict:
    """Return a model config which documents that `project` is required unless the field `switch` is true."""
    return ConfigDict(
        json_schema_extra={
            "if": {"properties": {switch: {"const": True}}, "required": [switch]},
            "else": {"properties": {"project": {"type": "string"}}, "required": ["project"]},
        }
    )


def parse_choice(kind: type[C], noun: str) -> BeforeValidator:
    """Return a validator that accepts a choice in any letter case, and lists the choices in its error."""
    return BeforeValidator(lambda value: kind.parse(value, noun))


def _limit_size(what: str, limit: int) -> Callable[[str], str]:
    """Return a validator that rejects a text of more than `limit` bytes."""

    def check(text: str) -> str:
        limits.check_size(what, text, limit)
        return text

    return check


def _cut_instructions(text: str) -> str:
    """Keep the start of a project's instructions. An error would cost a hook's call, and the rest little."""
    return text[: limits.INSTRUCTIONS_BYTES]


def _to_utc(moment: datetime) -> datetime:
    """Convert a time to UTC, taking one without a zone as UTC. Reject a year outside 1900 to 9000."""
    if not 1900 <= moment.year <= 9000:
        raise ValueError("the year must be between 1900 and 9000")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)


def _parse_confidence(value: Any) -> Any:
    """Convert high, medium or low to a number, and leave any other value as it is."""
    return _CONFIDENCE_WORDS.get(value.strip().lower(), value) if isinstance(value, str) else value


def _split_commas(value: Any) -> Any:
    return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


Text = Annotated[str, document_rule(pattern=r"\S")]
ShortId = Annotated[str, document_rule(pattern="^[0-9a-fA-F-]{4,36}$", description="An id, or its start.")]
Name = Annotated[str, AfterValidator(redact_name)]
Project = Annotated[
    str,
    Field(min_length=1),
    document_rule(maxLength=limits.PROJECT_BYTES),
    AfterValidator(_limit_size("the project", limits.PROJECT_BYTES)),
    AfterValidator(redact_name),
]
SessionId = Annotated[
    str,
    Field(min_length=1),
    document_rule(maxLength=limits.ID_BYTES),
    AfterValidator(_limit_size("the session id", limits.ID_BYTES)),
    AfterValidator(redact_name),
]
FilePath = Annotated[
    str, document_rule(maxLength=limits.PATH_BYTES), AfterValidator(_limit_size("a path", limits.PATH_BYTES))
]
Instructions = Annotated[str, AfterValidator(_cut_instructions)]
Time = Annotated[
    datetime, AfterValidator(_to_utc), Field(description="From 1900 to 9000; without a zone, UTC.")
]
Type = Annotated[MemoryType, parse_choice(MemoryType, "type")]
Importance = Annotated[int, Field(ge=1, le=5)]
Confidence = Annotated[
    float,
    Field(ge=0, le=1, description="0 to 1, or high, medium or low."),
    BeforeValidator(_parse_confidence),
]
Words = Annotated[list[str], BeforeValidator(_split_commas)]
Limit = Annotated[int, Field(ge=1, le=limits.PAGE_SIZE)]
Offset = Annotated[int, Field(ge=0, le=limits.MAX_OFFSET)]
IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        min_length=1,
        max_length=limits.ID_BYTES,
        description="For 24 hours, the same request with this key stores nothing more.",
    ),
]
