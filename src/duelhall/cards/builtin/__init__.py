"""The cards that come with the program, so that there is a game with no card store."""

from duelhall.cards.builtin.cards import pool
from duelhall.cards.builtin.lists import BuiltInCube, BuiltInDeck, BuiltInHorde, cubes, decks, hordes

__all__ = ["BuiltInCube", "BuiltInDeck", "BuiltInHorde", "cubes", "decks", "hordes", "pool"]
