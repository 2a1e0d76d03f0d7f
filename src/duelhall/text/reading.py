"""Tries the readings of a sentence in turn, until one makes sense where it stands."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from duelhall.effects.script import Unread
from duelhall.text import grammar
from duelhall.text.parsing.parser import Parse, parse
from duelhall.text.passages import Passage
from duelhall.text.phrases import Sentence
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


def readings(text: str) -> tuple[Sentence, ...]:
    return _parsed(text).readings


class Reader:
    """Reads the sentences of one box of text, within a bound on the work for all of them."""

    def __init__(self) -> None:
        self._steps = 0

    def first_that_fits(self, text: str, take: Callable[[Sentence], T]) -> T:
        if self._steps > MOST_STEPS:
            raise Misread(text, 0, "the text up to here is too involved: use fewer or simpler sentences")
        parsed = _parsed(text)
        self._steps += parsed.steps + len(parsed.readings) * len(text)
        reasons = []
        for reading in parsed.readings:
            try:
                return take(reading)
            except Unclear as unclear:
                reasons.append(str(unclear))
        raise Misread(text, parsed.offset, reasons[0] if reasons else parsed.reason)
