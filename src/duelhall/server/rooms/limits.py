"""How much a room takes. Each limit is well above real use."""

from collections.abc import Collection
from dataclasses import dataclass

from duelhall.cards.sources.printed import clean_name
from duelhall.errors import DuelhallError
from duelhall.server.clock import Clock

MOST_SPECTATORS = 20
MOST_PAGES_OF_A_SEAT = 8
MOST_GUEST_PAGES = 1000
MOST_TRIES_AT_A_PUZZLE = 50
LONGEST_NAME = 20
LARGEST_DECK = 200

_TAKEN_BY_THE_STORY = ("you", "your", "the horde")


@dataclass(frozen=True, slots=True)
class Rate:
    what: str
    a_second: int
    at_once: int


MESSAGES = Rate("messages", a_second=20, at_once=100)
DECKS = Rate("decks", a_second=1, at_once=10)


class Allowance:
    """What one sender has left of a rate."""

    def __init__(self, clock: Clock, rate: Rate) -> None:
        self._clock, self._rate, self._left, self._when = clock, rate, float(rate.at_once), clock()

    def spend(self) -> None:
        now, rate = self._clock(), self._rate
        self._left, self._when = min(self._left + (now - self._when) * rate.a_second, rate.at_once), now
        if self._left < 1:
            raise DuelhallError(f"Too many {rate.what}: the limit is {rate.a_second} a second. That one was not read.")
        self._left -= 1


def player_name(given: str, taken: Collection[str]) -> str:
    """With nothing that a terminal would obey, or that would turn the text around it."""
    name = clean_name(given)
    if not name:
        raise DuelhallError("Give a name, so that the others know who you are.")
    if len(name) > LONGEST_NAME:
        raise DuelhallError(f"A name has at most {LONGEST_NAME} characters, and this one has {len(name)}.")
    if name.casefold() in (*_TAKEN_BY_THE_STORY, *(other.casefold() for other in taken)):
        raise DuelhallError(f"The name “{name}” is taken at this table. Choose another.")
    return name
