"""Tries the readings of a sentence in turn, until one makes sense where it stands."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from duelhall.effects.script import Unread
from duelhall.text import grammar
from duelhall.text.parsing.parser import Parse, parse
from duelhall.text.parsing.rules import Unclear
from duelhall.text.parsing.sentences import Passage
from duelhall.text.phrases import Sentence

T = TypeVar("T")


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


def first_that_fits(text: str, take: Callable[[Sentence], T]) -> T:
    parsed = _parsed(text)
    reasons = []
    for reading in parsed.readings:
        try:
            return take(reading)
        except Unclear as unclear:
            reasons.append(str(unclear))
    raise Misread(text, parsed.offset, reasons[0] if reasons else parsed.reason)
