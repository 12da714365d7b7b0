"""Every name that a program can be written against, one a line, and what breaks such a program.

A line is a path of words, such as `route > POST /api/recall > body > query`. It ends in ` (required)`
if a caller must give it.
"""

import argparse
import dataclasses
import inspect
import json
import runpy
import typing
from unittest import mock

import typer

from afterwit import errors
from afterwit.cli.main import app as command_line
from afterwit.client import records, typed
from afterwit.mcp.catalogue import TOOLS
from afterwit.settings import Settings
from tests.support.tools import REPOSITORY

SEPARATOR = " > "
REQUIRED = " (required)"
_BUILT_BY_CALLERS = (typed.Afterwit, records.Message)
_BY_POSITION = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def surface(openapi):
    found = [
        *_routes(openapi),
        *_command("command", typer.main.get_command(command_line)),
        *_settings(),
        *_mcp_tools(),
        *_scripts(),
        *_python_names(),
        *(_line("hook", path.name) for path in (REPOSITORY / "hooks").glob("*.py")),
    ]
    return sorted(set(found))


def breaks(released, current):
    """What a program that was written against `released` would trip over."""
    before, now = ({line.removesuffix(REQUIRED) for line in lines} for lines in (released, current))
    demanded = {
        line.removesuffix(REQUIRED) for line in set(current) - set(released) if line.endswith(REQUIRED)
    }
    return [
        *(f"removed: {name}" for name in sorted(before - now) if _parent(name) not in before - now),
        *(f"newly required: {name}" for name in sorted(demanded) if _parent(name) in before),
    ]


def _line(*words, required=False):
    return SEPARATOR.join(words) + REQUIRED * bool(required)


def _default(name, value):
    """A changed default reads as this line's removal."""
    if value is not None:
        yield _line(name, f"defaults to {json.dumps(value, default=str)}")


def _parent(name):
    return name.rpartition(SEPARATOR)[0]


def _routes(openapi):
    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            yield (route := _line("route", f"{method.upper()} {path}"))
            yield _line(route, f"named {operation['operationId']}")
            for parameter in operation.get("parameters", ()):
                name = _line(route, f"{parameter['in']} {parameter['name']}")
                yield from _taken(name, parameter["schema"], openapi, parameter.get("required"))
            if body := operation.get("requestBody"):
                yield from _taken(_line(route, "body"), _json_schema(body), openapi, body.get("required"))
            for status, answer in operation["responses"].items():
                if status.startswith("2"):
                    yield from _given(_line(route, f"answer {status}"), _json_schema(answer), openapi)


def _json_schema(message):
    return message.get("content", {}).get("application/json", {}).get("schema", {})


def _alternatives(schema, document):
    if "$ref" in schema:
        target = document
        for step in schema["$ref"].split("/")[1:]:
            target = target[step]
        return _alternatives(target, document)
    return [each for one in schema.get("anyOf", ()) for each in _alternatives(one, document)] or [schema]


def _taken(name, schema, document, required=False):
    """Each type and choice has its own line, since an input may gain more."""
    yield _line(name, required=required)
    yield from _default(name, schema.get("default"))
    for each in _alternatives(schema, document):
        if "type" in each:
            yield _line(name, f"as {each['type']}")
        yield from (_line(name, f"= {choice}") for choice in each.get("enum", ()))
        if "items" in each:
            yield from _taken(_line(name, "[]"), each["items"], document)
        for field, inner in each.get("properties", {}).items():
            yield from _taken(_line(name, field), inner, document, field in each.get("required", ()))


def _given(name, schema, document):
    """All its types are on one line, since an answer that gains one, such as null, breaks its readers."""
    alternatives = _alternatives(schema, document)
    yield name
    if types := sorted({each["type"] for each in alternatives if "type" in each}):
        yield _line(name, f"is {' or '.join(types)}")
    for each in alternatives:
        if "items" in each:
            yield from _given(_line(name, "[]"), each["items"], document)
        for field, inner in each.get("properties", {}).items():
            yield from _given(_line(name, field), inner, document)


def _command(name, command):
    yield name
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        if each in arguments:
            spellings = [f"argument {arguments.index(each) + 1}"]
        else:
            spellings = [*each.opts, *each.secondary_opts]
        for spelling in spellings:
            yield _line(name, spelling, required=each.required and spelling == spellings[0])
            yield from _default(_line(name, spelling), each.default)
            if each not in arguments:
                yield _line(name, spelling, "alone" if each.is_flag else "with a value")
            if each.multiple or each.nargs == -1:
                yield _line(name, spelling, "repeated")
            yield from (_line(name, spelling, f"= {choice}") for choice in getattr(each.type, "choices", ()))
    for word, child in getattr(command, "commands", {}).items():
        yield from _command(_line(name, word), child)


def _settings():
    schema = Settings.model_json_schema()
    return _taken("setting", schema, schema)


def _mcp_tools():
    for name, tool in TOOLS.items():
        yield from _taken(_line("mcp", name), tool["inputSchema"], tool["inputSchema"])


def _scripts():
    for path in (REPOSITORY / "scripts").glob("*.py"):
        yield (script := _line("script", path.name))
        with mock.patch.object(argparse.ArgumentParser, "parse_args", lambda parser: parser):
            parser = runpy.run_path(str(path))["parse_arguments"]()
        for action in parser._actions:
            for flag in action.option_strings:
                yield _line(script, flag, required=action.required and flag == action.option_strings[0])
                yield from _default(_line(script, flag), action.default if action.nargs != 0 else None)
                yield _line(script, flag, "alone" if action.nargs == 0 else "with a value")
                yield from (_line(script, flag, f"= {choice}") for choice in action.choices or ())


def _python_names():
    yield from (_line("python", typed.__name__, name) for name in typed.__all__)
    for module in (typed, records, errors):
        for name, value in vars(module).items():
            line = _line("python", module.__name__, name)
            if inspect.isclass(value) and value.__module__ == module.__name__ and name[0] != "_":
                yield from _class(line, value)
            elif module is records and typing.get_origin(value) is typing.Literal:
                yield line
                yield from (_line(line, f"= {choice}") for choice in typing.get_args(value))


def _class(name, kind):
    yield name
    if issubclass(kind, errors.AfterwitError):
        yield from (_line(name, f"is a {base.__name__}") for base in kind.__mro__[1:-3])
        for field in ("code", "http_status", "exit_code"):
            yield _line(name, f"{field} = {getattr(kind, field)}")
        yield from (_line(name, field) for field in vars(kind("")))
    if dataclasses.is_dataclass(kind):
        yield from (_line(name, field.name) for field in dataclasses.fields(kind))
    if kind in _BUILT_BY_CALLERS:
        yield from _function(_line(name, "__init__()"), kind.__init__)
    for method, function in inspect.getmembers(kind, inspect.isfunction):
        if method[0] != "_" or method in ("__enter__", "__exit__"):
            yield from _function(_line(name, f"{method}()"), function)


def _function(name, function):
    yield name
    _, *parameters = inspect.signature(function).parameters.values()
    for position, each in enumerate(parameters, 1):
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            yield _line(name, each.name, required=each.default is each.empty)
        if each.default is not each.empty:
            yield from _default(_line(name, each.name), each.default)
        if each.kind in _BY_POSITION:
            yield _line(name, each.name, f"at position {position}")
