"""Checks a tool's arguments against the catalogue, as leniently as agents need."""

import json
import re
from contextlib import suppress
from typing import Any

from afterwit.errors import InvalidInput
from afterwit.mcp.catalogue import Json, get_parameters

_TYPES: dict[str, tuple[str, tuple[type, ...]]] = {
    "string": ("a string", (str,)),
    "integer": ("a whole number", (int,)),
    "number": ("a number", (int, float)),
    "boolean": ("true or false", (bool,)),
    "array": ("a list", (list,)),
    "object": ("an object", (dict,)),
    "null": ("null", (type(None),)),
}


def check_arguments(tool: str, given: Json) -> Json:
    """Return the given arguments without nulls and unknown ones. Raise InvalidInput for a bad one."""
    checked = {}
    for name, schema in get_parameters(tool).items():
        if (value := _decode(given.get(name), schema)) is not None:
            _check(name, value, schema)
            checked[name] = value
        elif "default" not in schema:
            raise InvalidInput(f"{name} is required")
    return checked


def _decode(value: Any, schema: Json) -> Any:
    """Return the list, number or other value that an agent sent as JSON in a string, or else the value."""
    decoded = value
    if isinstance(value, str):
        with suppress(ValueError, RecursionError):
            decoded = json.loads(value)
    if isinstance(decoded, float) and decoded.is_integer():
        decoded = int(decoded)
    return decoded if not isinstance(decoded, str) and _find_alternative(decoded, schema) else value


def _find_alternative(value: Any, schema: Json) -> Json | None:
    """Return the schema, or the one of its alternatives, that has the value's type."""
    fitting = (each for each in schema.get("anyOf", [schema]) if type(value) in _TYPES[each["type"]][1])
    return next(fitting, None)


def _check(name: str, value: Any, schema: Json) -> None:
    """Raise InvalidInput unless a value fits its schema. The fields of an object are left to the API."""
    if not (rules := _find_alternative(value, schema)):
        wanted = " or ".join(_TYPES[each["type"]][0] for each in schema.get("anyOf", [schema]))
        raise InvalidInput(f"{name} must be {wanted}")
    if "enum" in rules and value not in rules["enum"]:
        raise InvalidInput(f"{name} must be one of {', '.join(rules['enum'])}")
    if "pattern" in rules and not re.fullmatch(rules["pattern"], value):
        raise InvalidInput(f"{name} must match the pattern {rules['pattern']}")
    if "minimum" in rules and value < rules["minimum"]:
        raise InvalidInput(f"{name} must be at least {rules['minimum']}")
    if "maximum" in rules and value > rules["maximum"]:
        raise InvalidInput(f"{name} must be at most {rules['maximum']}")
    if "minItems" in rules and len(value) < rules["minItems"]:
        raise InvalidInput(f"{name} must have at least {rules['minItems']} entries")
    if "maxItems" in rules and len(value) > rules["maxItems"]:
        raise InvalidInput(f"{name} must have at most {rules['maxItems']} entries")
    for entry in value if "items" in rules else ():
        _check(f"each of {name}", entry, rules["items"])
