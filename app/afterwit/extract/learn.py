"""Runs the capture rules in `rules/` over a session's events."""

import logging
import pkgutil
from dataclasses import dataclass, field
from importlib import import_module

from afterwit.domain.memory import Draft
from afterwit.extract import rules
from afterwit.extract.session.timeline import Timeline

log = logging.getLogger(__name__)

_RULES = {
    name: import_module(f"{rules.__name__}.{name}") for _, name, _ in pkgutil.iter_modules(rules.__path__)
}


@dataclass
class Learned:
    """What the rules gave for a session's events."""

    drafts: list[Draft] = field(default_factory=list)  # oldest first
    failed_rules: list[str] = field(default_factory=list)  # each with the kind of error that it raised


def run_rules(timeline: Timeline) -> Learned:
    """Run every rule, and return their drafts and which rules raised. A draft's key is the same each time."""
    learned = Learned()
    for name, rule in _RULES.items():
        try:
            learned.drafts += list(rule.learn(timeline))
        except Exception as error:
            log.exception("the rule for %s failed on session %s", name, timeline.session_id)
            learned.failed_rules.append(f"{name} ({type(error).__name__})")
    learned.drafts.sort(key=lambda draft: draft.said_at.timestamp() if draft.said_at else 0)
    return learned
