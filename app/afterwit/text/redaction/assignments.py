"""Values given to a secret's name: in a shell, JSON, YAML, XML, code, a header, a query or a flag."""

from __future__ import annotations

import re
from collections.abc import Iterator

from afterwit.text.redaction import names
from afterwit.text.redaction.scanning import Span, compiled

_NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"
_QUOTE = r"""\\{0,3}["'`]"""
_NEWLINE = r"(?:\r?\n|\\n)"
# What follows a cue, up to the value. The search for a cue is quick because this starts with a literal.
_SEPARATOR = (
    rf"(?P<rest>[\w-]{{0,40}})(?![\w-])(?:"
    rf"(?P<pair>(?:{_QUOTE})?,?(?:\s|\\n){{1,40}}(?:{_QUOTE})?value(?:{_QUOTE})? ?[:=] ?)"
    rf"|(?P<block>: [|>]-?{_NEWLINE} {{1,40}})"
    rf"|(?P<sign>(?:{_QUOTE})?\]?(?:: ?(?:str|string|&str))?[ \t]{{0,40}}(?:=>|:=|\?=|[=:](?![=:])|%3d)[ \t]{{0,40}})"
    rf"|(?P<tag>>)"
    rf"|(?P<prose>(?: (?:for|of|on|to)(?: [\w.@-]{{1,40}}){{1,3}}?)? (?:is|was|to)(?: now)?:? )"
    rf"|(?P<space>{_QUOTE}, ?|[ \t]{{1,40}}))"
)
_OPENING = rf"(?:[bru]|Secret(?:Str)?\()?({_QUOTE})"
_BARE = r"""[^\s"'`\\]+"""
_BARE_ENDS = r"[&;][A-Za-z_][\w .-]{0,30}(?:=|$)|</|,[\w-]{1,30}[=:]"
_LONGEST_QUOTED = 8_000
_EXPRESSION = (
    r"[!&*@:(\[{-]*(?:[A-Za-z_$][A-Za-z_$]*\d{0,3}(?:\??\.|::|->))*[A-Za-z_$][\w$]{0,60}!?(?:[(\[<]|$)"
)
_CALL = r"[\w$.:>-]{1,100}(?:\((?:\)|[A-Za-z_.]*$|[A-Za-z_.]+[),(])|\[(?:[\w.]*\]?$)|<[A-Za-z]+[>,\[]?)"
_TYPES = {
    "str", "string", "bytes", "int", "bool", "boolean", "any", "text", "number", "secretstr", "await",
    "new", "unknown", "object", "varchar", "function", "async", "lambda", "self", "this", "value",
}  # fmt: skip


def find(text: str, lowered: str) -> Iterator[Span]:
    for cue in names.CUES:
        done = 0
        at = lowered.find(cue)
        while at >= 0:
            after = at + len(cue)
            if separator := compiled(_SEPARATOR).match(lowered, after):
                name_end = separator.end("rest")
                name = _name_before(text, at, name_end)
                after = name_end
                if names.certainty(name) and (value := _value(text, name, name_end, separator)):
                    start, done, secret = value
                    if secret:
                        yield start, done
                        after = done
            at = lowered.find(cue, after)


def _name_before(text: str, cue_at: int, end: int) -> str:
    before = text[max(cue_at - 60, 0) : cue_at]
    stem = before.rstrip(_NAME_CHARACTERS)
    escaped = stem.endswith("\\") and len(stem) < len(before)
    return before[len(stem) + escaped :] + text[cue_at:end]


def _value(text: str, name: str, name_end: int, separator: re.Match[str]) -> tuple[int, int, bool] | None:
    """Where the value stands, and whether it is a secret."""
    start, form = separator.end(), separator.lastgroup
    if opening := compiled(_OPENING).match(text, start):
        start, quote = opening.end(), opening[1]
        if _closes_a_string(text, name_end - len(name), separator[0], quote, start):
            return None
        end = _closing_quote(text, start, quote)
    elif bare := compiled(_BARE).match(text, start, start + 200):
        end = _bare_end(text, start, bare.end(), name)
    else:
        return None
    value = text[start:end]
    if not names.holds_secret(name, value):
        return start, end, False
    if form == "tag":
        secret = text.startswith("</", end)
    elif form == "prose" or (form == "space" and not name.startswith("--")):
        secret = _is_told(name, value, quoted=bool(opening) and form == "prose")
    elif opening:
        secret = True
    else:
        secret = _is_literal(text, name, separator[0], start, end)
    if secret and not opening and end == start + 200:
        end = _end_of(_BARE, text, start)
    return start, end, secret


def _end_of(pattern: str, text: str, start: int) -> int:
    match = compiled(pattern).match(text, start)
    return match.end() if match else start


def _closes_a_string(text: str, name_start: int, separator: str, quote: str, after: int) -> bool:
    """In `input("Password: ")` and `"token=" + token` the quote ends a string and starts no value."""
    return text[after : after + 1] in ("", " ", ")", ",", ";", "\n", "]", "}") or (
        quote not in separator and text.startswith(("+", "."), after) and text.endswith(quote, 0, name_start)
    )


def _closing_quote(text: str, start: int, quote: str) -> int:
    """Or the end of the line, where output was cut off."""
    plain = rf"(?:[^{quote}\\\n]|\\.){{0,{_LONGEST_QUOTED}}}"
    return _end_of(plain if len(quote) == 1 else rf"[^{quote[-1]}\\\n]*", text, start)


def _bare_end(text: str, start: int, end: int, name: str) -> int:
    if stop := compiled(_BARE_ENDS).search(text, start, end):
        end = stop.start()
    if end == start + 200:
        return end
    return start + len(text[start:end].rstrip(",;)}]." if not name.isupper() else ",;)"))


def _is_told(name: str, value: str, *, quoted: bool) -> bool:
    """Prose has no syntax to go by: "the password is wrong" tells none, "the password is hunter2" does."""
    if " " in value or names.certainty(name) < names.LIKELY - ("key" in name.lower()):
        return False
    if "pass" in name.lower() and names.certainty(name) == names.SURELY:
        mixed = compiled(r"(?=.*[A-Za-z])(?=.*\d)(?![a-z]+-?(?:256|512|64)|\d+[a-z-]+$|argon2|pbkdf2).{6}")
        return bool(mixed.match(value)) or (quoted and not compiled(_CALL).match(value))
    return len(value) >= 16 and names.is_noise(value)


def _is_literal(text: str, name: str, separator: str, start: int, end: int) -> bool:
    """Tells an unquoted secret from the code, type or sentence that may stand in the same place."""
    value = text[start:end]
    if value.lower() in _TYPES or value[0] in "-[{(|>" or compiled(_CALL).match(value):
        return value[0] == "-" and names.is_noise(value)
    if name.startswith("--"):
        return not (value.isalpha() and (value.isupper() or (len(value) < 8 and "=" not in separator)))
    if name.isupper() and separator.endswith("="):
        return not compiled(r"[a-z_]+\.[A-Za-z_.]+$").match(value)
    if not compiled(_EXPRESSION).match(value) or names.is_noise(value):
        return len(value) >= 4
    if any(map(str.isdigit, value)) and "." not in value:
        return not compiled(r"(?i)[a-z_]*(?:token|key|password|secret)\d$").match(value)
    # Letters alone: a setting's value ends its line, and is not a name that code would give a secret.
    ends_line = compiled(r"""[ \t]*(?:$|[\r\n#"'`&]|\\[nr"])|;[A-Z]""").match(text, end)
    if not ends_line or "." in value or len(value) < 5:
        return False
    own_name = value.lower().strip("_") == name.lower().strip("_")
    code_like = not value.islower() or "_" in value
    return not (" =" in separator and (own_name or (code_like and names.certainty(value))))
