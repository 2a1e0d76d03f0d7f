"""How much a room takes. Each limit is well above real use."""

import unicodedata
from collections.abc import Collection

from duelhall.errors import DuelhallError
from duelhall.server.games.floor import Clock

MOST_ROOMS = 60
MOST_SPECTATORS = 20
MOST_PAGES_OF_A_SEAT = 8
LONGEST_NAME = 20
LARGEST_DECK = 200
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 20, 100

_TAKEN_BY_THE_STORY = ("you", "your", "the horde")


class Allowance:
    """One connection's messages."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._left, self._when = clock, float(MESSAGES_AT_ONCE), clock()

    def spend(self) -> None:
        now = self._clock()
        self._left, self._when = min(self._left + (now - self._when) * MESSAGES_A_SECOND, MESSAGES_AT_ONCE), now
        if self._left < 1:
            raise DuelhallError(f"Too many messages: the limit is {MESSAGES_A_SECOND} a second. That one was not read.")
        self._left -= 1


def player_name(given: str, taken: Collection[str]) -> str:
    """With nothing that a terminal would obey, or that would turn the text around it."""
    name = " ".join("".join(it if it.isprintable() else " " for it in unicodedata.normalize("NFC", given)).split())
    if not name:
        raise DuelhallError("Give a name, so that the others know who you are.")
    if len(name) > LONGEST_NAME:
        raise DuelhallError(f"A name has at most {LONGEST_NAME} characters, and this one has {len(name)}.")
    if name.casefold() in (*_TAKEN_BY_THE_STORY, *(other.casefold() for other in taken)):
        raise DuelhallError(f"The name “{name}” is taken at this table. Choose another.")
    return name
