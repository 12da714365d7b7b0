"""Error triggers fire when a command's output, a tool's error or a prompt contains their text."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import ahocorasick

from afterwit.domain.triggers import TriggerKind
from afterwit.extract.triggers.matching import normalise_text
from afterwit.injection.triggers.signals import Firing, KindSpec, Signal
from afterwit.store.injection.triggers import TriggeredWording
from afterwit.text.cleaning import clean

_CHARACTERS_AT_EACH_END = 100_000
_MOST_MATCHES = 500_000  # pieces that end in one another would each match at every character


class ErrorMatcher:
    def __init__(self, wordings: Sequence[TriggeredWording]) -> None:
        self._by_piece: dict[str, list[TriggeredWording]] = defaultdict(list)
        for wording in wordings:
            for piece in filter(None, map(normalise_text, wording.triggers.errors)):
                self._by_piece[piece].append(wording)
        self._automaton = ahocorasick.Automaton()
        for piece in self._by_piece:
            self._automaton.add_word(piece, piece)
        self._automaton.make_automaton()

    def fire(self, signal: Signal) -> Iterator[Firing]:
        """Yield a firing for each error text that the output contains; longer ones are stronger."""
        if not (self._by_piece and (output := signal.output)):
            return
        if len(output) > 2 * _CHARACTERS_AT_EACH_END:
            output = f"{output[:_CHARACTERS_AT_EACH_END]}\n{output[-_CHARACTERS_AT_EACH_END:]}"
        matches = islice(self._automaton.iter(normalise_text(clean(output))), _MOST_MATCHES)
        for piece in {piece for _, piece in matches}:
            yield from (Firing(wording, TriggerKind.ERROR, len(piece)) for wording in self._by_piece[piece])


SPEC = KindSpec(TriggerKind.ERROR, ErrorMatcher, limit=3, worth=3)
