"""Where cards stand to one another: Link Arrows and columns."""

from duelhall.effects.columns import InThisColumn, Linked
from duelhall.engine.model.current import Current
from duelhall.engine.model.state import Piece
from duelhall.engine.model.use import Use
from duelhall.engine.query import zones
from duelhall.engine.query.evaluation import TRAITS


@TRAITS.add
def _linked(trait: Linked, use: Use, piece: Piece, now: Current) -> bool:
    game = use.game

    def points(link: Piece, other: Piece) -> bool:
        return other.place == "monsters" and (other.controller, other.zone) in zones.pointed_to(game, link)

    others = [use.piece] if trait.to_this else [it for seat in game.state.seats for it in seat.piles["monsters"]]
    return any((all if trait.mutually else any)((points(piece, it), points(it, piece))) for it in others)


def column_of(use: Use, piece: Piece) -> str | None:
    """As it is declared and saved."""
    column = use.game.rules.column(piece) if piece.on_field else None
    return None if column is None else _column_name(piece.controller, column)


def _column_name(seat: int, column: int) -> str:
    return f"column {seat}/{column}"


@TRAITS.add
def _in_this_column(trait: InThisColumn, use: Use, piece: Piece, now: Current) -> bool:
    game, rules = use.game, use.game.rules
    if not piece.on_field or (column := rules.column(piece)) is None:
        return False
    # A column has a name for each seat that it reaches.
    own, *others = game.round_from(piece.controller)
    across = [seat for seat in others if rules.columns_cross(game, own, seat)]
    mirrored = len(rules.zone_order) - 1 - column
    names = {_column_name(own, column), *(_column_name(seat, mirrored) for seat in across)}
    return not names.isdisjoint(use.declared or (column_of(use, use.piece),))
