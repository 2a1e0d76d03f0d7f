"""How many packs of what size, and whether a cube has the cards for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from duelhall.cards.card import Card
from duelhall.errors import DuelhallError

FEWEST_SEATS, MOST_SEATS = 2, 6
MOST_PACKS = 9
SMALLEST_PACK, LARGEST_PACK = 2, 30
FEWEST_PICKS = 10
"""An opening hand, and a card for each of the usual six turns."""


@dataclass(frozen=True, slots=True)
class Packs:
    """What each player opens."""

    count: int = 3
    size: int = 15

    def __post_init__(self) -> None:
        if not 1 <= self.count <= MOST_PACKS:
            raise DuelhallError(f"Each player opens 1 to {MOST_PACKS} packs, not {self.count}.")
        if not SMALLEST_PACK <= self.size <= LARGEST_PACK:
            raise DuelhallError(f"A pack holds {SMALLEST_PACK} to {LARGEST_PACK} cards, not {self.size}.")
        if self.picks < FEWEST_PICKS:
            raise DuelhallError(f"With {self}, a player gets {self.picks} cards. A deck needs at least {FEWEST_PICKS}.")

    @property
    def picks(self) -> int:
        return self.count * self.size

    def __str__(self) -> str:
        return f"{self.count} pack{'s' if self.count > 1 else ''} of {self.size}"


USUAL_PACKS = Packs()


@dataclass(frozen=True, slots=True)
class Shortage:
    cards: int
    needed: int
    seats: int
    packs: Packs
    offers: tuple[Packs, ...]
    """Smaller or fewer packs that the cube can fill, the most picks first. There may be none."""

    @property
    def message(self) -> str:
        facts = f"This cube has {self.cards} cards, and {self.seats} players with {self.packs} need {self.needed}."
        if self.offers:
            return f"{facts} It has enough for {' or '.join(map(str, self.offers))}."
        return f"{facts} Even the smallest draft for {self.seats} needs {self.seats * FEWEST_PICKS}."


class CubeTooSmallError(DuelhallError):
    def __init__(self, shortage: Shortage) -> None:
        super().__init__(shortage.message)
        self.shortage = shortage


def shortage(cards: int, seats: int, packs: Packs = USUAL_PACKS) -> Shortage | None:
    """None if so many cards serve the table without a repeat."""
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        raise DuelhallError(f"A draft is for {FEWEST_SEATS} to {MOST_SEATS} players, not {seats}.")
    if cards >= seats * packs.picks:
        return None
    shapes = ((count, min(packs.size, cards // seats // count)) for count in range(packs.count, 0, -1))
    fitting = [Packs(count, size) for count, size in shapes if size >= SMALLEST_PACK and count * size >= FEWEST_PICKS]
    offers = sorted(fitting[:2], key=lambda offer: -offer.picks)
    return Shortage(cards, seats * packs.picks, seats, packs, tuple(offers))


def draw_cards(cube: Sequence[Card], seats: int, packs: Packs, seed: str) -> list[Card]:
    """All the cards that the table will use, shuffled. The order of the cube's list makes no difference."""
    singles = {card.passcode: card for card in cube}
    if short := shortage(len(singles), seats, packs):
        raise CubeTooSmallError(short)
    return [singles[passcode] for passcode in Random(f"{seed}/packs").sample(sorted(singles), seats * packs.picks)]
