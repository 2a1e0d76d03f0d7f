"""The chance that a game cannot be won by printed ATK alone."""

from collections.abc import Sequence
from math import comb

from duelhall.cards.card import Card
from duelhall.cards.deck import Deck


def strongest_atk(deck: Deck) -> int:
    return max((card.atk or 0 for card in deck.main + deck.extra), default=0)


def unbreakable_chance(deck: Deck, horde: Sequence[Card], shields: int) -> float:
    """That at least one Shield has more ATK or DEF than any monster of the deck has printed ATK."""
    best = strongest_atk(deck)
    breakable = sum(max(card.atk or 0, card.defense or 0) <= best for card in horde)
    dealt = min(shields, len(horde))
    return 1 - comb(breakable, dealt) / comb(len(horde), dealt)
