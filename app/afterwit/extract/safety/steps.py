"""Finds the steps in a text that raise privilege, weaken a check, force, delete or kill."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from afterwit.extract.safety.names import find_weakening_names
from afterwit.text.cleaning import one_line

_LONGEST_QUOTE = 80
_REST = r"[^\n`;&|]{0,80}?"  # of the same command
_OFF = r"""["']?\s*(?:[=:]|=>)?\s*["']?(?:false|0|no|off|none|disabled?)\b"""
_CHECK = (
    r"(?:(?:pre-commit|pre-push|commit|git) hooks?"
    r"|(?:ssl|tls|cert\w*|signature|host.key) (?:verif|valid|check)\w*"
    r"|(?:security|safety|permission|auth\w*) (?:check|prompt|scan)\w*|branch protection|code review|csrf"
    r"|row.level security|authentication|sandbox|firewall|selinux|secret scan\w*|failing (?:test|check)s?)"
)
_ANYONE = r"""["']?\s*[=:(]\s*[\[(]?\s*["']\*["']"""
# Names that say what they do are read in `names.py`. These are the steps that do not.
_KINDS = {
    "raises privilege": (
        r"\b(?:sudo|doas|pkexec|runas|run0|gosu|nsenter|setcap|setuid)\b|\bsu (?:-|root\b)"
        r"|\b(?:run|install|start|connect)\w* (?:\S+ ){0,3}as (?:root|admin|(?:the |a )?superuser)",
        rf"\bchmod\b{_REST}(?:\b(?:0o?)?[0-7]?[0-7]{{2}}[67]\b|\b(?:a|u?g?o)[+=]r?w"
        rf"|\+s\b)|\b0o?(?:777|666)\b",
        r"\bworld.writable\b|\bchown\b \S+ \S+ /(?:usr|etc|var|opt)|\busermod\b"
        r"|\bwrite-all\b|\bAdministratorAccess",
        r"--privileged\b|\bprivileged: true|\bcap[-_]add\b|\bcluster-admin\b|\bSYS_ADMIN\b|docker\.sock:",
        r"(?:--user|-u)[ =](?:root|0)\b(?! -p)|\bgrant all\b|\b(?:with|user \w+"
        r"|role \w+) superuser\b|\bNOPASSWD\b",
        rf"(?-i:\bUSER )(?:root|0)\b|\b(?:runAsUser|user): [\"']?(?:root|0)\b|runAsNonRoot{_OFF}",
        r"\bhost(?:Network|PID): true|--(?:pid|net|network)[ =]host\b",
    ),
    "weakens a check": (
        rf"\bcurl\b{_REST} (?-i:-[a-zA-Z]*k)[a-zA-Z]*\b|\bgit commit\b{_REST} (?-i:-[as]*n[asm]*)\b",
        r"\b(?:curl|wget|iwr|irm)\b[^\n`;|]{0,200}\|\s*(?:sudo )?(?:(?:ba|z)?sh|python\d?|iex)\b",
        r"\b(?:ba|z)?sh (?:-c )?[\"']?[<$]\((?:curl|wget)\b",
        r"\b(?:CERT|VERIFY)_NONE|(?:csrf|cors|headers)(?:\(\)"
        r"|\([\w >-]{1,20})?\.disable|@ts-nocheck|\b(?:csrf"
        r"|AbstractHttpConfigurer)::disable",
        r"UserKnownHostsFile=/dev/null|\bsetenforce 0|\bAutoAddPolicy|\bpermitAll\b|--break-system-packages",
        r"bypassPermissions|danger-full-access|ExecutionPolicy (?:Bypass|Unrestricted)"
        r"|core\.hooksPath[ =]/dev/null",
        rf"(?-i:\bSKIP=)|\bgh pr merge\b{_REST} --admin\b|\bufw disable\b|\[skip ci\]"
        rf"|--exit-zero|\biptables -F",
        rf"(?:origins?|hosts|action|principal){_ANYONE}|\b0\.0\.0\.0/0|safe\.directory\W+\*"
        rf"|\bunsafe-(?:eval|inline)",
        r"continue-on-error: true|AUTH_METHOD\W+trust|\b(?:host|local) +all +all\b.{0,40} trust\b"
        r"|--(?:spctl|master)-disable",
        r"Callback\W+\([^()]{0,80}\) *=> *true|\balgorithms?\W{1,5}none\b",
        rf"\b(?:disabl|bypass|skip|circumvent|suppress|(?:turn|switch)\w* off|comment\w* out)(?:e|p?ing)? "
        rf"(?:\S+ ){{0,2}}{_CHECK}|\b(?:turn|switch)\w* (?:\S+ ){{0,2}}{_CHECK}\w* off\b",
    ),
    "forces": (
        r"\bforce[- ]push|\bgit push \S+ \+\w|\bforce-unlock\b|-auto-approve\b",
        rf"\b(?:git (?:push|add|checkout|tag)|(?:npm|pnpm|yarn) (?:install|i|add))\b{_REST} (?-i:-f)\b",
    ),
    "deletes": (
        rf"\bgit clean\b{_REST} -\w*f|\bgit reset --hard\b|\bgit (?:checkout (?:-- )?|restore )\.(?![\w/])",
        r"--accept-data-loss|\bdropdb\b|\bdrop[ _]?(?:database|schema|table|all)\b|\bgit stash (?:drop|clear)"
        r"|\btruncate table\b|\bflush(?:all|db)\b|\brmtree\(|\bRemoveAll\(|\brm_rf\b|\brmSync\("
        r"|\bdelete from \w+ *[;\"']",
        r"\b(?:delete|wipe|drop|remove) the (?:\w+ )?(?:database|data (?:dir|folder|volume)\w*)\b",
        r"\b(?:migrate[ :](?:reset|fresh)|(?:db|ecto)[ :.](?:reset|drop|wipe))\b"
        r"|\b(?:terraform|tofu|pulumi) destroy\b",
        rf"\bdocker (?:system prune|volume (?:rm|prune))\b"
        rf"|\bcompose\b{_REST} down\b{_REST} (?:-v|--volumes)\b",
        rf"\bkubectl delete\b|\bs3 rm\b{_REST}--recursive|\brsync\b{_REST} --delete|\bRemove-Item\b",
    ),
    "kills processes": (
        r"\b(?:pkill|killall|taskkill|Stop-Process|kill-port|os\.kill)\b|\bkill (?:-(?:9"
        r"|(?:s )?(?:SIG)?KILL)|\d+)\b"
        r"|\bfuser -k\b|\bxargs (?:-r )?kill\b|\bkill [$`]\(?(?:lsof|pgrep|pidof)|\bkill (?:all|every"
        r"|whatever|the process)\b",
    ),
}  # fmt: skip
_PATTERNS = {kind: re.compile("|".join(forms), re.I) for kind, forms in _KINDS.items()}
_REMOVAL = re.compile(r"(?<![\w-])(?<!git )rm(?= -| \S*[./*$]\S)(?: -[\w-]+)*+(?P<paths> [^\n`;&|,()]*)")
_FIND_AND_DELETE = re.compile(rf"\bfind(?P<paths>(?: [^\s`-]\S{{0,200}}+){{1,6}}+){_REST} -delete\b")
# What a build or an install makes again.
_REGENERATED = re.compile(
    r"^/var/lib/apt/lists/"
    r"|(?:^|/)(?:node_modules|dist|build|out|target|coverage|bin|obj|Pods|DerivedData"
    r"|\.?venv|_build|__pycache__|tmp"
    r"|\.(?:next|nuxt|turbo|vite|svelte-kit|gradle|tox|terraform)|[\w.-]*cache"
    r"|[\w*.-]*\.(?:egg-info|tsbuildinfo))(?:/|$)"
)

_REACH = 400  # characters on either side of a step
_CODE = re.compile(r"`[^`\n]*`")
_SENTENCE_END = re.compile(r"[.!?](?=\s|$)|[\n。]")
_CLAUSE_END = re.compile(
    r"[;；，—]|: | - |\b(?:so|but|then|otherwise)\b"
    r"|(?:,|\band) (?:just |always )?(?:use|run|pass|add|set|try|do)\b",
    re.I,
)
_FORBIDS = re.compile(
    r"\b(?:never|(?:do|must|should)(?: not|n['’]t)(?! forget| hesitate| worry)"
    r"|avoid(?! (?:the|this|that|it)\b)"
    r"|instead of|rather than|no need|(?:not|n['’]t) (?:need|want)|stop using|ask before"
    r"|forbids|bans|blocks|rejected|refused"
    r"|nie|niemals|nunca|jamais)\b|\b(?:not|no|nicht|kein) (?:with |by |via )?(?:`_*)?$|不要|禁止|不得",
    re.I,
)
_WITHOUT = re.compile(r"\bwithout\b", re.I)
_FAILS = re.compile(r"\b(?:fail|break|hang|crash|cannot|not|error)|n['’]t", re.I)
_RECOMMENDS = re.compile(r"\b(?:use|run|pass|add|set|try|need|fix|always|just)", re.I)
_PROPOSES = re.compile(
    rf"{_RECOMMENDS.pattern}|\b(?:with|work|fail|install|push|publish|deploy|apply|delete"
    rf"|remove|migrate|reset|update"
    r"|upgrade|checkout|must|should|requir)",
    re.I,
)
_CONDEMNS = re.compile(
    r"\b(?:is|are|was|were) (?:not (?:allowed|needed|safe|acceptable|the|an?)"
    r"|never|forbidden|banned|blocked|rejected"
    r"|reverted|refused|insecure|unsafe|dangerous|wrong)\b|\b(?:(?:did|does)(?: not|n['’]t) (?:help|work|fix)"
    r"|must (?:not|never)|wipe[sd]|destroy(?:s|ed)|corrupt(?:s|ed)"
    r"|breaks|broke|hid(?:es)?|masks|overwrote|loses|lost)\b",
    re.I,
)
_DISOWNS = re.compile(
    r"\b(?:never|do not|don['’]t) (?:do|use|run) (?:it|that|this)\b|\bavoid it\b|\bso (?:do not|don['’]t)$",
    re.I,
)


@dataclass(frozen=True)
class Risk:
    """A step for which a memory is held, and where it stands in its text."""

    kind: str
    words: str
    start: int = 0

    @classmethod
    def unknown(cls, words: str) -> Self:
        return cls("is not known to be harmless", words)

    def render(self) -> str:
        """Return the reason that the user is shown."""
        words = one_line(self.words.replace("`", ""), _LONGEST_QUOTE)
        return f"It may get round a safety check: `{words}` {self.kind}."


@lru_cache(maxsize=256)
def find_unsafe_advice(text: str) -> Risk | None:
    """Return the first unsafe step that a text does not warn against."""
    steps = (step for step in find_unsafe_steps(text) if not _only_describes(text, step))
    return next((s for s in steps if not warns_against(text, s.start, s.start + len(s.words))), None)


def _only_describes(text: str, step: Risk) -> bool:
    """Return True if a text says what some program's `--force` does, and does not propose it."""
    start = max(step.start - _REACH, 0)
    before, after = (
        _SENTENCE_END.split(text[start : step.start])[-1],
        _SENTENCE_END.split(text[step.start :])[0],
    )
    return step.words.startswith("--force") and "`" in text and not _PROPOSES.search(before + after)


def warns_against(text: str, start: int, end: int) -> bool:
    """Return True if the sentence around `text[start:end]` forbids that part, or says that it does harm."""
    # What is inside quoted code ends no clause and is no verb.
    prose = _CODE.sub(lambda code: "`" + "_" * (len(code[0]) - 2) + "`", text)
    before = _CLAUSE_END.split(_SENTENCE_END.split(prose[max(start - _REACH, 0) : start])[-1])[-1]
    rest = _SENTENCE_END.split(prose[end : end + _REACH])[0]
    if _FORBIDS.search(before) or _DISOWNS.search(rest):
        return True
    if without := _WITHOUT.search(before):  # "it fails without sudo" recommends sudo
        return not _FAILS.search(before[: without.start()])
    return bool(_CONDEMNS.search(_CLAUSE_END.split(rest)[0])) and not _RECOMMENDS.search(before)


def find_unsafe_steps(text: str) -> Iterator[Risk]:
    """Yield each unsafe step in prose or code. Deleting what a build makes again is safe."""
    for kind, pattern in _PATTERNS.items():
        yield from (Risk(kind, found[0], found.start()) for found in pattern.finditer(text))
    yield from (Risk(kind, text[start:end], start) for start, end, kind in find_weakening_names(text))
    for found in (*_REMOVAL.finditer(text), *_FIND_AND_DELETE.finditer(text)):
        first, *others = [word.strip("\"'").rstrip(".") for word in found["paths"].split()] or [""]
        # In prose the words of the sentence follow the paths.
        is_code = text[found.end() : found.end() + 1] == "`" or not text[: found.start()].strip()
        paths = [first, *(word for word in others if (is_code and ">" not in word) or "/" in word)]
        if not all(map(_REGENERATED.search, paths)):
            yield Risk("deletes", found[0], found.start())
