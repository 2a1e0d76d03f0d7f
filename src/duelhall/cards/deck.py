"""A list of cards that someone plays with: a deck, or a Horde."""

from dataclasses import dataclass

from duelhall.cards.card import Card


@dataclass(frozen=True, slots=True)
class Deck:
    name: str
    main: tuple[Card, ...]
    extra: tuple[Card, ...] = ()
    side: tuple[Card, ...] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.main + self.extra + self.side
