"""Tries the readings of a sentence in turn, until one makes sense where it stands."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from duelhall.cards.card import Card
from duelhall.effects.script import Unread
from duelhall.text import grammar
from duelhall.text.parsing.parser import Parse, parse
from duelhall.text.passages import Passage
from duelhall.text.phrases import Sentence, Whole
from duelhall.text.rulings.unique import entry_for
from duelhall.text.unclear import Unclear

T = TypeVar("T")

MOST_STEPS = 10_000
"""Of the parser, and one for each letter of each reading."""


class Misread(Exception):
    def __init__(self, sentence: str, offset: int, reason: str) -> None:
        self.unread = Unread(sentence, offset, reason)

    def within(self, passage: Passage) -> Unread:
        """The same fault, told of the whole passage, since it may lie in one of its bullets."""
        start = max(passage.text.find(self.unread.sentence), 0)
        return Unread(passage.text, start + self.unread.offset, self.unread.reason)


@lru_cache(maxsize=2048)
def _parsed(text: str) -> Parse[Sentence]:
    return parse(grammar.sentence, text)


def first_line(text: str) -> Parse[Sentence]:
    """The materials of an Extra Deck monster."""
    parsed = parse(grammar.materials, text)
    return Parse(tuple(Whole((each,)) for each in parsed.readings), parsed.offset, parsed.reason, parsed.steps)


class Reader:
    """Reads the sentences of one box of a card's text, within a bound on the work for all of them."""

    def __init__(self, card: Card) -> None:
        self.unique: set[str] = set()
        """The readings written by hand that it has taken."""
        self._card = card
        self._steps = 0

    def readings(self, text: str) -> tuple[Sentence, ...]:
        entry = entry_for(text, self._card)
        return (entry.reading(self._card),) if entry else _parsed(text).readings

    def first_that_fits(
        self, text: str, take: Callable[[Sentence], T], parser: Callable[[str], Parse[Sentence]] = _parsed
    ) -> T:
        if self._steps > MOST_STEPS:
            raise Misread(text, 0, "the text up to here is too involved: use fewer or simpler sentences")
        entry = entry_for(text, self._card)
        parsed = Parse((entry.reading(self._card),)) if entry else parser(text)
        self._steps += parsed.steps + len(parsed.readings) * len(text)
        reasons = []
        for reading in parsed.readings:
            try:
                taken = take(reading)
            except Unclear as unclear:
                reasons.append(str(unclear))
            else:
                self.unique.update([entry.module] if entry else [])
                return taken
        raise Misread(text, parsed.offset, reasons[0] if reasons else parsed.reason)
