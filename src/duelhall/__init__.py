"""Duelhall plays fan formats of Yu-Gi-Oh!. The names here are its Python API; every module below is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Bot",
    "Card",
    "DuelhallError",
    "Game",
    "IllegalMoveError",
    "InvalidMoveError",
    "Link",
    "Move",
    "Outcome",
    "Side",
    "View",
    "scry",
    "solitaire",
]

if TYPE_CHECKING:
    from duelhall.api import (
        Bot,
        Card,
        DuelhallError,
        Game,
        IllegalMoveError,
        InvalidMoveError,
        Link,
        Move,
        Outcome,
        Side,
        View,
        scry,
        solitaire,
    )
else:
    # Every command imports this file, and most of them never need the engine.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'duelhall' has no attribute {name!r}")
        found = globals()[name] = getattr(import_module("duelhall.api"), name)
        return found

    def __dir__() -> list[str]:
        return __all__
