"""Many distinct, real, technical texts: the docstrings and comments of the installed packages."""

import random
import re
import sysconfig
from collections.abc import Iterator
from pathlib import Path

_DOCSTRING = re.compile(r'"""(.*?)"""', re.DOTALL)
_COMMENT = re.compile(r"(?:^[ \t]*# .*\n)+", re.MULTILINE)
_WORDS = range(10, 41)


def technical_texts(count: int) -> list[str]:
    """Paragraphs of a memory's length, in a fixed random order."""
    distinct: dict[str, str] = {}
    for folder in sorted({sysconfig.get_path("stdlib"), sysconfig.get_path("purelib")}):
        for path in sorted(Path(folder).rglob("*.py")):
            for text in _paragraphs(path.read_text(encoding="utf-8", errors="ignore")):
                distinct.setdefault(re.sub(r"[^a-z]", "", text.lower())[:40], text)
    if len(distinct) < count:
        raise SystemExit(f"this Python's packages hold only {len(distinct):,} texts, not {count:,}")
    return random.Random(0).sample(sorted(distinct.values()), count)


def _paragraphs(source: str) -> Iterator[str]:
    comments = (block.replace("#", " ") for block in _COMMENT.findall(source))
    for block in (*_DOCSTRING.findall(source), *comments):
        for paragraph in re.split(r"\n\s*\n", block):
            words = paragraph.split()
            text = " ".join(words)
            is_prose = sum(word.isalpha() for word in words) > 0.6 * len(words)
            if len(words) in _WORDS and is_prose and text.isprintable():
                yield text
