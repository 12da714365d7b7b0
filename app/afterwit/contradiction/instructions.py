"""Compares a memory with a project's instructions, which are its CLAUDE.md and AGENTS.md."""

from __future__ import annotations

import heapq
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import lru_cache

from afterwit.contradiction import Relation, compare
from afterwit.contradiction.choices import Choices, parse_choices, parse_memory_choices
from afterwit.contradiction.words import NOT, Word, parse_words
from afterwit.text.common_words import weigh_term
from afterwit.text.tokenizer import extract_terms, find_identifiers

REPEAT_COVERAGE = 0.75  # the share of a memory's weighted words that a statement needs to say the same
_COMPARED = 3  # statements, for each sentence of a memory
_LONGEST_RUN = 3  # sentences in one statement
_FILLER_WEIGHT = 0.3  # of a word that search would ignore
_READ_CHARACTERS = 1_000

# A memory reports a rule with these words, where a file of instructions just states it.
_REPORTING = frozenset(extract_terms("user prefer reject insist asked project repo repository always must"))
_BLOCK = re.compile(r"\n\s*\n|\n(?=\s*(?:[-*+>|#]|\d+[.)]\s|```))")
_SENTENCE = re.compile(r"(?<=[.!?])\s+|(?<=。)|\n")
_MARKUP = re.compile(r"^[\s>#*+|-]*(?:\d+[.)]\s+)?|\*\*")
_HEADING = re.compile(r"(#{1,6}) +(.*)")
_BAN = re.compile(
    r"\W*(?:things |what )?(?:to )?(?:never|not|do not|don['’]?ts?|avoid)"
    r"(?: to)?(?: do)?(?: this| these)?\W*",
    re.I,
)
_LIMIT = re.compile(r"\b(?:only|deprecated|legacy|obsolete|no longer)\b", re.I)
_NUMBER = re.compile(r"\d+")


@dataclass(frozen=True)
class ClosestStatement:
    text: str
    coverage: float  # the share of the memory's weighted words that it contains


def is_stated_in(text: str, instructions: str) -> bool:
    """Return True if the instructions say the same as the text, in much the same words."""
    read = _apply_headings(instructions)
    statement = find_closest_statement(text, read, REPEAT_COVERAGE) if read else None
    return statement is not None and compare(statement.text, text, 1.0) is not Relation.CONTRADICTS


def is_contradicted_by(text: str, instructions: str) -> bool:
    """Return True if the instructions plainly say the opposite, or rule out what the text says to use."""
    if not instructions:
        return False
    instructions = _apply_headings(instructions)
    statements, by_term = _index_statements(instructions)
    if _parse_instruction_choices(instructions).clash_with(parse_memory_choices(text[:_READ_CHARACTERS])):
        return True
    for sentence in _SENTENCE.split(text[:_READ_CHARACTERS]):
        shared = Counter(index for term in set(extract_terms(sentence)) for index in by_term.get(term, ()))
        nearest = heapq.nsmallest(
            _COMPARED, shared, key=lambda index: (-shared[index], len(statements[index]))
        )
        relations = {compare(statements[index], sentence, 0.0) for index in nearest}
        if Relation.CONTRADICTS in relations and Relation.SAME not in relations:
            return True
    return False


def find_closest_statement(memory: str, instructions: str, least_coverage: float) -> ClosestStatement | None:
    """Return the statement in the instructions that covers most of the memory's words.

    Return None if it covers less than `least_coverage`, or lacks a name or a number that the memory has.
    """
    weights = {term: weigh_term(term) or _FILLER_WEIGHT for term in set(extract_terms(memory)) - _REPORTING}
    statements, by_term = _index_statements(instructions)
    shared: dict[int, float] = defaultdict(float)
    for term, weight in weights.items():
        for index in by_term.get(term, ()):
            shared[index] += weight
    if not shared or max(shared.values()) < least_coverage * sum(weights.values()):
        return None
    best = max(shared, key=lambda index: (round(shared[index], 3), -len(statements[index]), -index))
    text = statements[best]
    if any(best not in by_term.get(name, ()) for name in find_identifiers(memory) & weights.keys()):
        return None
    if set(_NUMBER.findall(memory)) - set(_NUMBER.findall(text)):
        return None
    return ClosestStatement(text, shared[best] / sum(weights.values()))


@lru_cache(maxsize=8)
def _apply_headings(instructions: str) -> str:
    """Return what is true in general: a bullet under "Never" negated, and nothing under "Staging only"."""
    headings: dict[str, str] = {}  # by their marks
    kept = []
    under_ban = under_limit = False
    for line in instructions.splitlines():
        if heading := _HEADING.match(line):
            headings = {marks: title for marks, title in headings.items() if marks < heading[1]}
            headings[heading[1]] = heading[2][:_READ_CHARACTERS]
            under_ban = any(map(_BAN.fullmatch, headings.values()))
            under_limit = any(map(_LIMIT.search, headings.values()))
        is_banned = under_ban and line.startswith(("- ", "* "))
        if not under_limit:
            kept.append(f"- Never {line[2:]}" if is_banned and Word(NOT) not in parse_words(line) else line)
    return "\n".join(kept)


@lru_cache(maxsize=8)
def _parse_instruction_choices(instructions: str) -> Choices:
    """Return what the instructions say to use and to avoid, ignoring their Markdown."""
    return parse_choices("\n".join(_MARKUP.sub("", line) for line in instructions.splitlines()))


@lru_cache(maxsize=8)
def _index_statements(instructions: str) -> tuple[list[str], dict[str, list[int]]]:
    """Return the statements in the instructions and, for each term, the indexes of those that contain it.

    A statement is a sentence, or a short run of sentences within one paragraph or list item.
    """
    statements: list[str] = []
    by_term = defaultdict(list)
    for block in _BLOCK.split(instructions):
        sentences = [text for part in _SENTENCE.split(block) if (text := _MARKUP.sub("", part).strip())]
        analysed = [extract_terms(sentence) for sentence in sentences]
        for start in range(len(sentences)):
            for end in range(start + 1, min(start + _LONGEST_RUN, len(sentences)) + 1):
                for term in set().union(*analysed[start:end]):
                    by_term[term].append(len(statements))
                statements.append(" ".join(sentences[start:end]))
    return statements, dict(by_term)
