"""What a heading or a bold label says about the text under it."""

import re
from enum import Enum, auto


class Section(Enum):
    CAUSE = auto()
    FIX = auto()
    DECISION = auto()
    LESSON = auto()
    OPEN = auto()
    PROPOSAL = auto()
    REPORT = auto()  # test results, lists of files, praise


_LABELS = {
    Section.PROPOSAL: r".*\b(?:options?|plan|propos\w+|alternatives?|questions?|example|scenario)\b.*",
    Section.CAUSE: (
        r"(?:root |real |actual |underlying )?(?:causes?|problems?|issues?|bugs?)(?: \d| found| analysis"
        r"| was)?|root causes?\b.*|before|diagnosis|what (?:was|went) wrong|what was happening"
        r"|why(?: it \w+)?|原因|問題|问题"
    ),
    Section.FIX: (
        r"(?:fix|fixes|solution|workaround|resolution)(?: \d| applied| implemented| was)?|after"
        r"|what i (?:changed|fixed)|修正|修正内容|対応|解决方案|修复"
    ),
    Section.DECISION: (
        r"(?:key |design |final |agreed )+(?:decisions?|choices?|design|scope)\b.*|decisions?|rationale"
        r"|why this (?:approach|design|way)"
    ),
    Section.LESSON: (
        r"(?:key |important |one )?(?:takeaways?|lessons?|learnings?|gotchas?|caveats?|pitfalls?"
        r"|insight|limitations?|discovery)\b.*|(?:important )?note|important|warning|heads[- ]up"
        r"|worth (?:knowing|noting)"
    ),
    Section.OPEN: (
        r"next(?: steps?| up)?|remaining\b.*|still (?:to do|open|needed)|to-?dos?|follow[- ]ups?"
        r"|not (?:yet )?done"
        r"|what(?:'s| is) left|left to do|known issues?|outstanding\b.*|open items?|unfinished"
    ),
    Section.REPORT: (
        r".*\b(?:tests?|testing|verifi\w+|validation|results?|benefits?|files|status|usage|coverage"
        r"|features)\b.*"
    ),
}
_COMPILED = {section: re.compile(pattern) for section, pattern in _LABELS.items()}
_DRESSING = re.compile(r"^[\W\d]*(?:here(?:'s| is| are) )?(?:the |a |our )?|\W+$")


def section_of(label: str) -> Section | None:
    name = _DRESSING.sub("", label[:80].lower())
    for candidate in (name, name.partition(":")[0]):
        for section, pattern in _COMPILED.items():
            if pattern.fullmatch(candidate):
                return section
    return None
