"""Where cards stand to one another: Link Arrows and columns."""

from duelhall.effects.columns import InThisColumn, Linked
from duelhall.engine.model.current import Current
from duelhall.engine.model.state import EXTRA_MONSTER_ZONES, Piece
from duelhall.engine.model.use import Use
from duelhall.engine.query import zones
from duelhall.engine.query.evaluation import TRAITS

_COLUMN_OF_EXTRA_ZONE = dict(zip(EXTRA_MONSTER_ZONES, (1, 3), strict=True))


@TRAITS.add
def _linked(trait: Linked, use: Use, piece: Piece, now: Current) -> bool:
    game = use.game

    def points(link: Piece, other: Piece) -> bool:
        return other.place == "monsters" and (other.controller, other.zone) in zones.pointed_to(game, link)

    others = [use.piece] if trait.to_this else [it for seat in game.state.seats for it in seat.piles["monsters"]]
    return any((all if trait.mutually else any)((points(piece, it), points(it, piece))) for it in others)


def column_of(use: Use, piece: Piece) -> str | None:
    """Two seats that face each other share their columns, which are counted from the lower seat's left."""
    if not piece.on_field or (piece.place == "spells" and piece.zone not in use.game.rules.zone_order):
        return None
    seat, column = piece.controller, _COLUMN_OF_EXTRA_ZONE.get(piece.zone, piece.zone)
    facing = use.game.rules.facing(use.game, seat)
    return f"column {facing}/{4 - column}" if facing is not None and facing < seat else f"column {seat}/{column}"


@TRAITS.add
def _in_this_column(trait: InThisColumn, use: Use, piece: Piece, now: Current) -> bool:
    column = column_of(use, piece)
    return column is not None and column in (use.declared or (column_of(use, use.piece),))
