"""Tries the readings of a sentence in turn, until one makes sense where it stands."""

import gc
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from duelhall.cards.card import Card
from duelhall.effects.script import Unread
from duelhall.text.former_wordings import in_todays_words
from duelhall.text.lower import Lowered, lower, meanings
from duelhall.text.lower.cases import Meaning
from duelhall.text.lower.clauses.headings import heading
from duelhall.text.lower.matching import Found
from duelhall.text.passages import Passage
from duelhall.text.phrases import Sentence
from duelhall.text.rulings.unique import Entry
from duelhall.text.rulings.variations import written_by_hand
from duelhall.text.syntax import Effort, NoParse, Phrase, parse_heading, parse_materials, parse_sentence
from duelhall.text.unclear import Unclear

T = TypeVar("T")

MOST_STEPS = 50_000
"""Of the parser and the lowering, and one for each letter of each reading."""

_PARSERS: dict[Meaning[Any], Callable[[str, Effort], Phrase]] = {
    meanings.materials: parse_materials,
    heading: parse_heading,
}


class Misread(Exception):
    def __init__(self, sentence: str, offset: int, reason: str) -> None:
        self.unread = Unread(sentence, offset, reason)

    def within(self, passage: Passage) -> Unread:
        """The same fault, told of the whole passage, since it may lie in one of its bullets."""
        start = max(passage.text.find(self.unread.sentence), 0)
        return Unread(passage.text, start + self.unread.offset, self.unread.reason)


@lru_cache(maxsize=2048)
def read_as(meaning: Meaning[Any], text: str) -> Lowered:
    effort = Effort()
    collecting = gc.isenabled()
    gc.disable()  # Readings make no cycles, and looking for some among them takes an eighth of the time.
    try:
        lowered = lower(meaning, _PARSERS.get(meaning, parse_sentence)(text, effort))
    except NoParse as stuck:
        lowered = Lowered((), stuck.offset, stuck.reason)
    finally:
        if collecting:
            gc.enable()
    return lowered._replace(steps=lowered.steps + effort.steps)


class Reader:
    """Reads the sentences of one card, within a bound on the work for all of them."""

    def __init__(self, card: Card) -> None:
        self.unique: set[str] = set()
        """The readings written by hand that it has taken."""
        self.taken: list[Found] = []
        """The others."""
        self._card = card
        self._steps = 0

    @property
    def is_spent(self) -> bool:
        return self._steps > MOST_STEPS

    def readings(self, text: str) -> tuple[Sentence, ...]:
        if written := self._written_by_hand(text):
            return (written[1],)
        return tuple(found.value for found in self._read(meanings.sentence, text).readings)

    def means(self, meaning: Meaning[Any], text: str) -> bool:
        return bool(self._read(meaning, text).readings)

    def first_that_fits(self, text: str, take: Callable[[Any], T], meaning: Meaning[Any] = meanings.sentence) -> T:
        if written := self._written_by_hand(text):
            entry, reading = written
            try:
                taken = take(reading)
            except Unclear as unclear:
                raise Misread(text, 0, str(unclear)) from None
            self.unique.add(entry.module)
            return taken
        lowered = self._read(meaning, text)
        reasons = []
        for found in lowered.readings:
            try:
                taken = take(found.value)
            except Unclear as unclear:
                reasons.append(str(unclear))
            else:
                self.taken.append(found)
                return taken
        raise Misread(text, lowered.offset, reasons[0] if reasons else lowered.reason)

    def _wordings(self, text: str) -> list[str]:
        return [text] if self._card.origin == "printed" else [*dict.fromkeys((text, in_todays_words(text)))]

    def _written_by_hand(self, text: str) -> tuple[Entry, Sentence] | None:
        return next(filter(None, (written_by_hand(it, self._card) for it in self._wordings(text))), None)

    def _read(self, meaning: Meaning[Any], text: str) -> Lowered:
        if self.is_spent:
            return Lowered((), 0, "the text up to here is too involved: use fewer or simpler sentences")
        lowered = read_as(meaning, text)
        for reworded in self._wordings(text)[1:]:
            other = read_as(meaning, reworded)
            lowered = lowered._replace(readings=lowered.readings + other.readings, steps=lowered.steps + other.steps)
        self._steps += lowered.steps + len(lowered.readings) * len(text)
        return lowered
