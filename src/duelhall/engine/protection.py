"""Whether the effects in force let a card be banished or Tributed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from duelhall.engine.in_force import decreed, marked
from duelhall.engine.state import Piece

if TYPE_CHECKING:
    from duelhall.engine.game import Game


def may_banish(game: Game, seat: int, piece: Piece) -> bool:
    return not (marked(game, piece, "cannot be banished") or decreed(game, seat, "cannot banish", piece))


def may_tribute(game: Game, piece: Piece, by_effect: bool) -> bool:
    """As a cost or by an effect, and not for a Tribute Summon."""
    return not (
        marked(game, piece, "cannot be tributed")
        or marked(game, piece, "can be tributed only for a summon")
        or (by_effect and marked(game, piece, "cannot be tributed by effects"))
    )
