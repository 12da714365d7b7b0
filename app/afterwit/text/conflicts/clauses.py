"""Reads a sentence as clauses: what each is about, what it asserts and what it rules out."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise

from afterwit.text.conflicts import lexicon, verbs
from afterwit.text.conflicts.words import Part, Shape, Word, is_grammar, split

_REASONS = {"because", "since", "due", "otherwise", "which"}
_BREAKS = {";", "—", "–", "-", "but", ")", "however", "although", "though", "whereas"}
_PREFERRING = lexicon.keys("prefer choose pick use favour favor like")
_REPLACING = lexicon.keys("replace supersede swap")
_STOPPING = lexicon.keys("stop quit drop remove abandon ditch retire")
_FORMER = {"previously", "formerly", "originally"}


@dataclass
class Clause:
    tokens: list[Word]  # all of it, in order
    words: list[Word] = field(default_factory=list)  # those that carry meaning, without `rejected`
    rejected: list[Word] = field(default_factory=list)  # "instead of X", "from X to ...", "not X"
    verb: Word | None = None
    has_predicate: bool = False
    negative: bool = False
    negative_condition: bool = False
    news: bool = False  # it says that something has changed
    replaces: bool = False  # and names the change: "switched to", "moved to", "instead"
    episode: bool = False  # it tells what once happened, which stays true
    aside: bool = False  # a reason or a remark in brackets

    @property
    def keys(self) -> set[str]:
        return {word.key for word in self.words}

    @property
    def verb_key(self) -> str:
        return self.verb.key if self.verb else ""

    def has(self, *texts: str) -> bool:
        return any(token.text in texts for token in self.tokens)


@lru_cache(maxsize=2048)
def read(sentence: str) -> tuple[Clause, ...]:
    clauses = [_read_clause(tokens, aside) for tokens, aside in _cut(split(sentence)) if tokens]
    news = any(clause.news for clause in clauses if not clause.aside)
    for clause in clauses:
        clause.news = news
    return tuple(clause for clause in clauses if clause.words or clause.rejected)


def _cut(tokens: list[Word]) -> Iterator[tuple[list[Word], bool]]:
    current: list[Word] = []
    outer: list[Word] | None = None
    aside = False
    for at, token in enumerate(tokens):
        ahead = tokens[at + 1 : at + 8]
        if token.text == "(" and outer is None:
            outer, current = current, []
        elif token.text == ")" and outer is not None:
            if current and current[0].text in ("not", "was", "instead-of", *_FORMER):
                outer += [Word("instead-of", ""), *current[1:], Word(",", ",")]
            else:
                yield current, True
            current, outer = outer, None
        elif outer is None and token.plain and (kind := _break_at(token, current, ahead)):
            yield current, aside
            current, aside = [], kind == "aside"
        else:
            current.append(token)
    yield (outer or []) + current, aside


def _break_at(token: Word, current: list[Word], ahead: list[Word]) -> str:
    following = ahead[0].text if ahead else ""
    if not any(not is_grammar(word.text) for word in current):
        return ""
    if token.text in _REASONS or (token.text == "so" and following) or (token.text, following) == (",", "as"):
        return "aside"
    if token.text in _BREAKS:
        return "" if following == "not" and not _starts_clause(ahead[1:]) else "main"
    if token.text in (",", "and", ":") and _starts_clause(ahead):
        fronted = current[0].text in lexicon.PREPOSITIONS | lexicon.CONDITIONS
        if (not fronted or any(word.text == "," for word in current)) and verbs.locate(current):
            return "main"
    return ""


def _starts_clause(ahead: list[Word]) -> bool:
    if not ahead or ahead[0].text in ("not", "then", "instead-of", *lexicon.CONDITIONS):
        return False
    if ahead[0].text == "never" and len(ahead) < 3:
        return False
    stop = next((at for at, word in enumerate(ahead) if word.text in (",", ";", "and")), len(ahead))
    found = verbs.locate(ahead[:stop])
    if not found:
        return False
    verb = found[1]
    bare_noun = verb and ahead[found[0]] is verb and lexicon.stem(verb.text) in lexicon.NOUNLIKE
    return not bare_noun or (verb is not None and verb.key in ("use", "run") and found[0] + 1 < stop)


def _read_clause(tokens: list[Word], aside: bool) -> Clause:
    clause = Clause(tokens, aside=aside)
    for left, right in pairwise(tokens):
        left.after, right.before = right, left
    kept = _mark_conditions(clause, _take_rejected(clause, tokens))
    main = [word for word in kept if word.part is not Part.CONDITION]
    if main and main[0].text in lexicon.PREPOSITIONS:  # "In staging, ..."
        main = main[next((at + 1 for at, word in enumerate(main) if word.text == ","), 0) :]
    start, clause.verb = (found := verbs.locate(main)) or (_first_preposition(main), None)
    clause.has_predicate = found is not None
    # "Tailwind is used for styling" says what "use Tailwind for styling" says.
    chosen = clause.verb and clause.verb.text in ("used", "preferred") and main[start].text in lexicon.COPULAS
    for word in () if chosen else main[:start]:
        word.part = Part.SUBJECT
    if clause.verb:
        clause.verb.part = Part.VERB
    _collect_words(clause, kept)
    _read_tense(clause, main[start:])
    return clause


def _first_preposition(words: list[Word]) -> int:
    return next((at for at, word in enumerate(words) if word.text in lexicon.PREPOSITIONS), len(words))


def _take_rejected(clause: Clause, tokens: list[Word]) -> list[Word]:
    """Moves what the clause rules out into `rejected`, and returns the other tokens."""
    kept: list[Word] = []
    rejecting = False
    for at, token in enumerate(tokens):
        intended = at > 0 and tokens[at - 1].text == "to"
        if token.key in _REPLACING and token.plain and at + 1 < len(tokens) and not intended:
            clause.news = True
            if tokens[at + 1].text in ("by", "with"):
                clause.rejected += [word for word in kept if not is_grammar(word.text)]
                kept = []
            else:
                rejecting = True
            kept += (
                [] if kept and not clause.rejected and not is_grammar(kept[-1].text) else [Word("use", "use")]
            )
        elif _starts_rejection(token, kept, tokens[at + 1 :]):
            rejecting = True
        elif rejecting and (token.text in (",", *lexicon.CONDITIONS) or _ends_rejection(token)):
            rejecting = False
            kept.append(token)
        elif not rejecting or token.text in lexicon.NEWS:
            kept.append(token)
        elif not is_grammar(token.text):
            # In "from PostgreSQL 14 to 16" only the number is given up.
            stays = _has_version(token) and any(
                word.shape is Shape.NUMBER and word.before and is_grammar(word.before.text) for word in tokens
            )
            (kept if stays else clause.rejected).append(token)
    return kept


def _has_version(word: Word) -> bool:
    return word.shape is not Shape.NUMBER and word.after is not None and word.after.shape is Shape.NUMBER


def _starts_rejection(token: Word, kept: list[Word], ahead: list[Word]) -> bool:
    if token.text == "instead-of":
        return True
    if token.text in ("not", "never"):
        said = sum(not is_grammar(word.text) for word in kept)
        return said > 0 and kept[-1].text in (",", "and", "but", "-", "—") and verbs.locate(kept) is not None
    preferring = any(word.key in _PREFERRING for word in kept)
    if token.text == "over":
        return preferring or (0 < len(kept) <= 2 and not any(is_grammar(word.text) for word in kept))
    if token.text == "to":
        liked = [word for word in kept if not is_grammar(word.text)]
        return len(liked) > 1 and liked[-2].key == "prefer" and len(ahead) <= 2
    if token.text == "from":
        changing = any(lexicon.stem(word.text) in lexicon.CHANGING and word.key != "port" for word in kept)
        return changing and any(word.text == "to" for word in (*kept, *ahead))
    return False


def _ends_rejection(token: Word) -> bool:
    first = token.before is not None and token.before.text in ("not", "never", "instead-of")
    return token.text in lexicon.PREPOSITIONS and token.text != "of" and not first


def _mark_conditions(clause: Clause, tokens: list[Word]) -> list[Word]:
    inside = False
    for at, token in enumerate(tokens):
        if token.text in lexicon.CONDITIONS or (at == 0 and token.text == "to"):
            inside = True
            # "Do not merge until it passes" says what "merge when it passes" says.
            clause.negative ^= token.text in ("unless", "until") and clause.has("not", "never")
        elif token.text == ",":
            inside = False
        if inside:
            token.part = Part.CONDITION
    return tokens


def _collect_words(clause: Clause, tokens: list[Word]) -> None:
    lead = ""
    for token in tokens:
        stem = lexicon.stem(token.text) if token.plain else ""
        denies = stem in lexicon.DENIALS and _denies_here(token, clause)
        if denies:
            token.key = lexicon.DENIALS[stem]
            clause.news |= stem in _STOPPING and verbs.is_past(token)
        if denies or (token.plain and token.text in lexicon.NEGATORS):
            if token.part is Part.CONDITION:
                clause.negative_condition ^= True
            else:
                clause.negative ^= True
        clause.news |= token.text in lexicon.NEWS
        clause.replaces |= token.text in ("instead", "actually", "correction")
        if token.text in lexicon.PREPOSITIONS and (token.text != "using" or token.part is Part.REST):
            lead = lead if token.text == "of" and lead else token.text
        elif token.text == "," or token.part is Part.VERB or token.text in lexicon.COPULAS:
            lead = ""
        if not (token.plain and is_grammar(token.text)) or (token is clause.verb):
            token.lead = lead
            clause.words.append(token)


def _denies_here(token: Word, clause: Clause) -> bool:
    """It denies in "caching is disabled", and only describes in "disabled users"."""
    if _says_how(token, clause):
        return False
    if token.part is Part.VERB or not clause.has_predicate:
        return True
    last = token.after is None or is_grammar(token.after.text)
    return token.part is not Part.SUBJECT and (
        last or (token.before is not None and token.before.text == "to")
    )


def _says_how(token: Word, clause: Clause) -> bool:
    """Nothing is given up in "stop the server with make" or "drop the table before seeding"."""
    takes_an_object = token.after is not None and token.after.text in lexicon.DETERMINERS
    is_an_order = token.before is None and token.key in _STOPPING and not verbs.is_past(token)
    return is_an_order and takes_an_object and clause.has("with", "using", "via", "by", "before", "after")


def _read_tense(clause: Clause, predicate: list[Word]) -> None:
    verb = clause.verb
    stem = lexicon.stem(verb.text) if verb else ""
    if verb and verb.text == "used" and verb.after and verb.after.text == "to" and predicate[0] is verb:
        clause.negative, clause.news = True, True
    elif verb and stem in lexicon.CHANGING and (clause.rejected or clause.has("to")):
        clause.news |= verbs.is_past(verb) or verb.text.endswith("ing") or bool(clause.rejected)
        clause.replaces = clause.news
        verb.key = "use"
    elif predicate and stem not in lexicon.DECIDING:
        simple_past = predicate[0] is verb and verbs.is_past(verb) and verb.text not in ("run", "put", "read")
        clause.episode = simple_past or predicate[0].text in ("was", "were", "did", "had")
