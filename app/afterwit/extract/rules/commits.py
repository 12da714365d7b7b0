"""A commit message that says why. One that only lists changes is a progress report."""

import re
from collections.abc import Iterator

from afterwit.extract.prose import passages, requests, salience
from afterwit.extract.prose.cues import Role
from afterwit.extract.prose.sentences import sentences
from afterwit.extract.tasks import Task
from afterwit.extract.timeline import LONGEST_MEMORY, Timeline
from afterwit.model.memory import Draft, Evidence, MemoryType, Origin

_MESSAGE = re.compile(
    r"""\bcommit\b[^\n]{0,80}?(?:<<-?\s*['"]?(\w+)['"]?\n(?P<here>.*?)\n\s*\1\b|@'\n(?P<shell>.*?)\n'@"""
    r"""|-\w*m\s*"(?!\$\()(?P<quoted>(?:[^"\\]|\\.|"\s+-m\s*")*+)["]"""
    r"""|-\w*m\s*'(?P<plain>(?:[^']|'\s+-m\s*')*+)')""",
    re.S,
)
_NEXT_PARAGRAPH = re.compile(r"""["']\s+-m\s*["']""")
_TRAILER = re.compile(
    r"^(?:[\w-]+-[\w-]+: |\W*Generated with|(?:Closes|Fixes|Refs?|Resolves|Addresses)\b.*[#-]\d).*", re.M
)
_KIND = re.compile(r"(\w+)(?:\(([^)]*)\))?!?: ")
_HISTORY = re.compile(r"\b(?:previously|used to|was|were|caus\w+|never|only|cannot|can't|must)\b", re.I)
_EXPLAINS = Role.REASON | Role.CAUSE | Role.DECISION | Role.CONTRAST | Role.DEAD_END


def learn_commits(timeline: Timeline, tasks: list[Task]) -> Iterator[Draft]:
    for task in tasks:
        if task.in_doubt or task.undone_by:
            continue
        for run in task.runs:
            if not (run.passed and any(i.name == "git commit" for i in run.command.invocations)):
                continue
            for number, match in enumerate(_MESSAGE.finditer(run.call.text)):
                message = _NEXT_PARAGRAPH.sub("\n\n", match[match.lastgroup or 0])
                subject, _, body = _TRAILER.sub("", message).strip().partition("\n")
                kind = _KIND.match(subject)
                title = passages.closed(subject[kind.end() :] if kind else subject)
                said = [s for s in sentences(body, wrapped=True) if not s.has(Role.PROGRESS)]
                reasons = sum(s.has(_EXPLAINS) for s in said if not s.number)
                weight = reasons + sum(
                    (
                        any(s.has(Role.CAUSE) for s in said),
                        salience.passage_weight(said) >= salience.TELLING,
                        bool(_HISTORY.search(body)),
                        any(s.has(_EXPLAINS) for s in sentences(title)[:1]),
                    )
                )
                if not said or not weight:
                    continue
                mends = bool(re.match(r"fix", subject, re.I))
                routine = bool(kind and kind[1].lower() in ("docs", "test", "style", "chore"))
                yield timeline.draft(
                    MemoryType.WORKING_SOLUTION if mends else MemoryType.ARCHITECTURAL_DECISION,
                    f"{title[:1].upper()}{title[1:]} {passages.join(said, LONGEST_MEMORY - len(title) - 1)}",
                    source=("commit", run.call.key, str(number)),
                    said_at=run.result.at,
                    origin=Origin.L1,
                    confidence=0.35
                    + 0.1 * min(weight, 4)
                    + 0.05 * bool(reasons or sum(not s.number for s in said) > 2)
                    + 0.1 * mends
                    - 0.1 * routine,
                    evidence=Evidence(task.files),
                    context=requests.gist(task.request, 200),
                )
