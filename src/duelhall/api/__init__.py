"""The Python API, which users reach as `duelhall`. No object of the engine passes through it."""

from duelhall.api.game import Bot, Game
from duelhall.api.moves import IllegalMoveError, InvalidMoveError
from duelhall.api.shapes import Card, Link, Move, Outcome, Side, View
from duelhall.api.starting import scry, solitaire
from duelhall.errors import DuelhallError

__all__ = [
    "Bot", "Card", "DuelhallError", "Game", "IllegalMoveError", "InvalidMoveError", "Link", "Move", "Outcome", "Side",
    "View", "scry", "solitaire",
]  # fmt: skip
