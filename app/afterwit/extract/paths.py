"""File names as a memory gives them, and what kind of file a name is."""

import re

_TEST = re.compile(r"(?:^|/)(?:tests?|__tests__|specs?|e2e|testdata)/|(?:^|/)test_|[._](?:test|spec)\.\w+$")
_PROSE = re.compile(
    r"\.(?:md|mdx|rst|adoc)$|(?:^|/)(?:LICEN[CS]E|NOTES|TODO|README|CHANGELOG)(?:-\w+)?(?:\.txt)?$", re.I
)
_SCRATCH = re.compile(r"(?:^|/)(?:_?te?mp|debug|scratch)[_.-][^/]*$|[_-]te?mp\.\w+$")
_AGENTS_OWN = re.compile(r"\.claude/(?:plans|projects)/")


def roots(*folders: str) -> tuple[str, ...]:
    """Each folder with its closing separator. macOS gives a temporary folder two names."""
    named = [folder.rstrip("/\\") for folder in folders]
    named += [folder.removeprefix("/private") for folder in named]
    return tuple(dict.fromkeys(f + ("\\" if "\\" in f else "/") for f in named if len(f) > 3))


def relative(text: str, checkout: tuple[str, ...]) -> str:
    for root in checkout:
        if root in text:
            text = re.sub(rf"(?<![\w.-]){re.escape(root)}", "", text)
    return text


def file_name(path: str, checkout: tuple[str, ...]) -> str:
    return relative(path, checkout).replace("\\", "/").removeprefix("./")


def base_name(file: str) -> str:
    return file.replace("\\", "/").rpartition("/")[2]


def is_inside(file: str) -> bool:
    return bool(file) and not re.match(r"[/~]|\.\./|\w:", file)


def is_test(file: str) -> bool:
    return bool(_TEST.search(file))


def is_prose(file: str) -> bool:
    return bool(_PROSE.search(file))


def looks_like_scratch(file: str) -> bool:
    """A project may have a `debug.py` of its own, so this holds only of a file that the session made."""
    return bool(_SCRATCH.search(file))


def is_agents_own(file: str) -> bool:
    return bool(_AGENTS_OWN.search(file))
