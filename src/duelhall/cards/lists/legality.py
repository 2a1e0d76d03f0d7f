"""The rules of deck building. Breaking one only ever warns."""

from collections import Counter

from duelhall.cards.deck import Deck
from duelhall.cards.lists.listing import Problem

_STATUS = {0: "is Forbidden", 1: "is Limited to 1 copy", 2: "is Semi-Limited to 2 copies"}
_FULL_HORDE = 100


def deck_warnings(deck: Deck) -> list[Problem]:
    messages = []
    if not 40 <= len(deck.main) <= 60:
        messages.append(f"The Main Deck has {_cards(len(deck.main))}; the rules ask for 40 to 60.")
    for title, pile in (("Extra", deck.extra), ("Side", deck.side)):
        if len(pile) > 15:
            messages.append(f"The {title} Deck has {_cards(len(pile))}; the rules allow 15.")
    for card, copies in Counter(deck.cards).items():
        if copies > card.copies_allowed:
            status = _STATUS.get(card.copies_allowed, "is allowed 3 copies")
            messages.append(f"{card.name} {status}, and the deck has {copies}.")
    return [Problem("warning", message) for message in messages]


def horde_warnings(horde: Deck) -> list[Problem]:
    if len(horde.main) >= _FULL_HORDE:
        return []
    return [Problem("warning", f"The Horde has {_cards(len(horde.main))}; with fewer than 100 it soon runs out.")]


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"
