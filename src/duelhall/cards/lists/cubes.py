"""Reading a list as a cube: one copy of each card, and an account of all that was left out."""

from dataclasses import dataclass, replace

from duelhall.cards.card import Card
from duelhall.cards.catalog import Catalog
from duelhall.cards.deck import Deck
from duelhall.cards.lists.finding import find_cards
from duelhall.cards.lists.listing import Listing, tidy
from duelhall.cards.lists.reading import Reading, as_reading, read_listing


@dataclass(frozen=True, slots=True)
class CubeReading(Reading):
    repeats: tuple[Card, ...] = ()
    """Each copy after a card's first."""
    extra_deck_monsters: tuple[Card, ...] = ()
    """Those that were left out."""

    @property
    def name(self) -> str:
        return self.deck.name

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.deck.main

    @property
    def unknown(self) -> int:
        """How many of the list's cards were not found. `problems` names them."""
        return sum(problem.kind == "unknown" for problem in self.problems)

    @property
    def left_out(self) -> str:
        """A sentence, or nothing if every card is in."""
        counts = {
            "Extra Deck monster": len(self.extra_deck_monsters),
            "repeat": len(self.repeats),
            "unknown card": self.unknown,
        }
        parts = [f"{count:,} {what}{'s' if count > 1 else ''}" for what, count in counts.items() if count]
        return f"Left out: {', '.join(parts)}." if parts else ""

    def without_extra_deck(self) -> "CubeReading":
        main = tuple(card for card in self.cards if not card.in_extra_deck)
        extra = tuple(card for card in self.cards if card.in_extra_deck)
        return replace(self, deck=Deck(self.name, main), extra_deck_monsters=self.extra_deck_monsters + extra)


def read_cube(data: bytes | str, catalog: Catalog, name: str = "", *, extra_deck: bool = False) -> CubeReading:
    """Takes every card that is listed, under any heading. Raises DuelhallError only if this is no list of cards."""
    return as_cube(read_listing(data, catalog, "cube"), catalog, name, extra_deck=extra_deck)


def as_cube(listing: Listing, catalog: Catalog, name: str, *, extra_deck: bool = False) -> CubeReading:
    found, problems = find_cards(listing, catalog)
    singles: dict[int, Card] = {}
    repeats: list[Card] = []
    for card in (card for entry, card in found for _ in range(entry.copies)):
        if card.passcode in singles:
            repeats.append(card)
        singles[card.passcode] = card
    pile = Deck(tidy(name or listing.title) or "Cube", tuple(singles.values()))
    reading = as_reading(pile, problems, [], catalog)
    cube = CubeReading(pile, reading.problems, reading.needs_store, tuple(repeats))
    return cube if extra_deck else cube.without_extra_deck()
