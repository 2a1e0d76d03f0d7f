"""The cards that come with the program, so that there is a game with no card store."""

from duelhall.cards.card import Card


def pool() -> tuple[Card, ...]:
    return ()
