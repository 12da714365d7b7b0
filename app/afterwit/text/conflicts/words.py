"""Cuts a sentence into words, and tells numbers, code and names from plain ones."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from afterwit.text.conflicts import lexicon


class Shape(Enum):
    PLAIN = auto()
    NAME = auto()  # capitalised inside a sentence
    CODE = auto()  # quoted, or spelled as no word is
    PATH = auto()  # a file, folder, URL or address
    NUMBER = auto()


class Part(Enum):
    SUBJECT = auto()
    VERB = auto()
    REST = auto()
    CONDITION = auto()


@dataclass(eq=False)
class Word:
    text: str  # in lower case
    key: str
    shape: Shape = Shape.PLAIN
    unit: str = ""  # what a number measures
    # Filled in when its clause is read.
    part: Part = Part.REST
    lead: str = ""  # the preposition that governs it
    before: "Word | None" = None
    after: "Word | None" = None

    @property
    def families(self) -> set[str]:
        return lexicon.FAMILIES.get(self.key, set())

    @property
    def plain(self) -> bool:
        return self.shape is Shape.PLAIN


_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"\b(?:can['’]?t|cannot)\b", "can not"),
        (r"\bwon['’]t\b", "will not"),
        (r"n['’]t\b|(?<=\bdo)nt\b", " not"),
        (r"\b(it|that|there|he|she)['’]s\b", r"\1 is"),
        (r"\b(?:the )?user['’]s\b", "my"),
        (r"['’]m\b", " am"),
        (r"['’]re\b", " are"),
        (r"(?<=\w)['’](?:s|ve|ll|d)\b", ""),
        (r"\bno longer\b(?! than)", "now not"),
        (
            r"\b(?:no|not) (?:more|longer|larger|greater) than\b|\bat most\b|\bup to\b|\bnot exceed\b",
            "maximum",
        ),
        (r"\bno (?:less|fewer|shorter) than\b|\bat least\b", "minimum"),
        (r"\b(?:any (?:more|longer)|from now on|going forward|these days|as of (?:today|now))\b", "now"),
        (r"\blast (?:week|month|year)\b|\byesterday\b", "recently"),
        (r"\bafter all\b|\b(?:it )?turns out(?: that)?\b", "now"),
        (r"\b(my|our) new\b", r"now \1"),
        (r"\b(?:call|address) (?:me|the user)(?: as)?\b", "my name is"),
        (r"\b(?:decided?|recommends?|advises?) against\b|\bruled? out\b", "stopped"),
        (r"\b(?:every|each|once an?|once per) (minute|hour|day|week|month|year)\b", r"every 1 \1"),
        (r"\b(hour|week|month|year)ly\b(?! (?!(?:at|on|in|by|now|instead|not)\b)\w)", r"every 1 \1"),
        (r"\b(?:dai|night)ly\b(?! (?!(?:at|on|in|by|now|instead|not)\b)\w)", "every 1 day"),
        (r"(?<![\w.])(\d{1,6}(?:\.\d{1,3})?)k\b", lambda m: str(round(float(m[1]) * 1000))),
        (r"!==?", " is not "),
        (r"\bamazon web services\b", "AWS"),
        (r"\bgoogle cloud(?: platform)?\b", "GCP"),
        (r"\bno more\b", "now no"),
        (r"^(?:update|updated|edit|scratch that|change of plans?|i was wrong|no|wait|sorry) ?[:,]", "now"),
        (r"^(?:note|remember|important|decision|reminder|fyi|rule|preference|fact)(?: that|:)", ""),
        (
            r"\b(?:make sure|be sure|remember)(?: to| that| you)\b|\bby default\b|\bin order\b|\bnot only\b",
            "",
        ),
        (r"\b(?:rather than|instead of|in place of|as opposed to|in preference to)\b", "instead-of"),
        (r"\b(?:anything|nothing) (?:but|other than|except)\b", lambda m: "not" * (m[0][0] in "aA")),
        (r"\b(?:g[ai]ves? up|(?:stay|steer|moved?) (?:away from|clear of|off)|got rid of)\b", "stopped"),
        (r"\b((?:keep|stay|leave|kept)s? (?:\w+ ){0,4})out of\b", r"\1 not in"),
        (r"\b(?:has|have|needs?) to\b", "must"),
        (r"\b(turn(?:s|ed)?|switch(?:ed)?|is|are) on\b(?= ?(?:[.,;]|$)| (?:in|for|by)\b)", r"\1 enabled"),
        (r"\b(turn(?:s|ed)?) on\b", "enable"),
        (r"\b(?:turn(?:s|ed)?|switch(?:ed)?) off\b", "disable"),
        (r"\b(is|are|now) called\b(?! (?:by|from|in|on|when|with|before|after)\b)", r"\1 named"),
        (r"\b(?:was|were|is|been|got) renamed (?:to|as)\b", "replaced by"),
        (r"\brenamed (?!from)((?:\S+ ){1,4}?)to\b", r"replaced \1with"),
        (r"\bprior to\b|\bahead of\b", "before"),
        (r"\bin favou?r of\b", "; now use"),
        (r"\b(github|gitlab|pull|vs) (actions|ci|request|code)s?\b", r"\1-\2"),
        (r"(?<=\w )(?-i:Go)\b", "Golang"),
        (
            r"\b(\d\d?)(:\d\d)? ?([ap])\.?m\b",
            lambda m: f"{int(m[1]) % 12 + 12 * (m[3] in 'pP')}{m[2] or ':00'}",
        ),
        (r"\b0(?=\d:\d\d)", ""),
        (r"\*\*|__(?= )|:\w+:(?=`)", ""),
    )
]
_TOKEN = re.compile(
    r"""`([^`]{1,300})`|(?<!\w)["“]([^"”]{1,200})["”]|(?<!\w)'([^']{1,100})'(?!\w)"""
    r"|([\u3040-\u30ff\u3400-\u9fff]|(?:--?|[~.]{0,2}/|[.$@€£])?[^\W\u3040-\u9fff]"
    r"(?:(?:[^\W\u3040-\u9fff]|[./@+#~*-]|:(?=[\w/])|(?<=\d),(?=\d{3}))*(?:[^\W\u3040-\u9fff]|[/+#*]))?"
    r"|[,;:=()%#—–]|(?<= )-(?= )|[<>]=?)"
)
_NUMBER = re.compile(r"[v$€£]?(-?\d[\d.,:-]*)(?:st|nd|rd|th|\.x|\+)?-?([a-z]{0,12})")
_PATH = re.compile(r".*[/@]|\.\w|.+\.[a-z]{2,5}(?::\d+)?$|.+:\d+$")


def split(sentence: str) -> list[Word]:
    for pattern, replacement in _REWRITES:
        sentence = pattern.sub(replacement, sentence)
    words: list[Word] = []
    for token in _TOKEN.finditer(sentence):
        word = _read(token[token.lastindex or 0], quoted=token[4] is None, first=not words)
        if not (words and _joined(words[-1], word)):
            words.append(word)
    return words


def _read(raw: str, *, quoted: bool, first: bool) -> Word:
    text = raw.lower()
    if number := _NUMBER.fullmatch(lexicon.NUMBER_WORDS.get(text, text)):
        word = Word(text, number[1].replace(",", ""), Shape.NUMBER)
        if number[2] and not _measure(word, number[2]):
            word.key += number[2]
        return word
    key = lexicon.key_of(text)
    if key in lexicon.FAMILIES:
        return Word(text, key, Shape.NAME if quoted or (raw != text and not first) else Shape.PLAIN)
    if _PATH.match(text) and " " not in text:
        return Word(text, text.rstrip("/").removeprefix("./") + "/", Shape.PATH)
    if quoted or (raw == "None" and not first) or re.search(r"[_\d.]|^-.|[a-z][A-Z]", raw):
        return Word(text, key, Shape.CODE)
    if raw == "A" and not first:
        return Word(raw, raw, Shape.NAME)  # "service A" is not an article
    named = raw != text and not first and not is_grammar(text)
    return Word(text, key, Shape.NAME if named else Shape.PLAIN)


def _joined(last: Word, word: Word) -> bool:
    """Folds a unit into its number, and a name of several words into one."""
    if last.shape is Shape.NUMBER:
        return not last.unit and _measure(last, word.text)
    if last.shape is word.shape is Shape.NAME and not (last.families or word.families or len(word.text) < 2):
        if last.text.isupper() or (len(last.text) < 4 and last.text not in ("new", "san", "los", "st")):
            return False
        last.text += f" {word.text}"
        last.key += f" {word.key}"
        return True
    return False


def _measure(number: Word, unit: str) -> bool:
    known = lexicon.UNITS.get(unit) or lexicon.UNITS.get(unit.removesuffix("s"))
    if not known or not re.fullmatch(r"\d{1,15}(?:\.\d+)?", number.key):
        return False
    number.unit, size = known
    number.key = f"{float(number.key) * size:.12g}"
    return True


def is_grammar(text: str) -> bool:
    return text in _GRAMMAR or not any(map(str.isalnum, text))


_GRAMMAR = (
    lexicon.DETERMINERS
    | lexicon.PRONOUNS
    | lexicon.COPULAS
    | lexicon.AUXILIARIES
    | lexicon.PREPOSITIONS
    | lexicon.CONDITIONS
    | lexicon.NEGATORS
    | lexicon.FILLERS
    | lexicon.HEDGES
    | lexicon.NEWS
    | {"instead-of", "but"}
)
