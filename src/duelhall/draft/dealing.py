"""Decks with no draft."""

from collections.abc import Sequence
from random import Random

from duelhall.cards.builtin import themes_of
from duelhall.cards.card import Card
from duelhall.cards.deck import Deck
from duelhall.draft.building import suggest
from duelhall.draft.packs import USUAL_PACKS, Packs, draw_cards
from duelhall.draft.slots import slot
from duelhall.draft.strength import strength


def deal(cube: Sequence[Card], seats: int, seed: str, packs: Packs = USUAL_PACKS) -> list[Deck]:
    """A deck for each seat, built from as many cards as a draft would give it. The rest of those are its Side Deck.

    Cards of like kind and strength go one to each seat, so that nobody is dealt a hopeless deck.
    """
    cards = sorted(draw_cards(cube, seats, packs, seed), key=lambda card: (slot(card), strength(card)))
    chance = Random(f"{seed}/deal")
    rows = [chance.sample(cards[start : start + seats], seats) for start in range(0, len(cards), seats)]
    return [suggest(share, "Dealt deck", themes_of(cube)) for share in zip(*rows, strict=True)]
