"""Where cards stand to one another: Link Arrows, columns and neighbouring zones."""

from collections.abc import Sequence

from duelhall.effects.columns import ActivatedIn, InColumn, InCrowdedColumn, InRowAt, Linked, NextTo
from duelhall.effects.selections import This
from duelhall.effects.terms import FIELD, Cards, Selection
from duelhall.effects.zones import UnusedZones
from duelhall.engine.model.current import Current
from duelhall.engine.model.game import Game
from duelhall.engine.model.state import EXTRA_MONSTER_ZONES, Piece
from duelhall.engine.model.use import Use
from duelhall.engine.query import zones
from duelhall.engine.query.evaluation import AMOUNTS, TRAITS, find, has_traits, known
from duelhall.engine.query.last_known import last_move

_KEPT = "column "
"""How the name of a column begins, among the things that an effect has declared."""


def zones_fitting(use: Use, monster: Piece, seat: int, free: Sequence[int], wanted: Cards | None) -> list[int]:
    """Those of the seat's zones in which the monster would fit the phrase."""
    if wanted is None:
        return list(free)
    there = (monster.but(place="monsters", controller=seat, zone=zone, face_up=True) for zone in free)
    return [each.zone for each in there if has_traits(use, each, wanted)]


@TRAITS.add
def _linked(trait: Linked, use: Use, piece: Piece, now: Current) -> bool:
    game = use.game

    def points(link: Piece, other: Piece) -> bool:
        return other.place == "monsters" and (other.controller, other.zone) in zones.pointed_to(game, link)

    def is_linked(other: Piece) -> bool:
        if trait.how in ("pointing", "pointed to"):
            return points(piece, other) if trait.how == "pointing" else points(other, piece)
        return (all if trait.how == "co-linked" else any)((points(piece, other), points(other, piece)))

    monsters = (it for seat in game.state.seats for it in seat.piles["monsters"])
    others = find(use, trait.others) if trait.others else monsters
    # A Link Monster still points while its own lasting effect decides whether it goes.
    gone = [it for it in use.leaving if use.ability or it is not use.piece]
    return sum(is_linked(it) for it in others if it.id != piece.id and it not in gone) >= trait.count


def column_of(use: Use, piece: Piece) -> str | None:
    """As it is declared and saved."""
    column = use.game.rules.column(piece) if piece.on_field else None
    return None if column is None else _column_name(piece.controller, column)


def _column_name(seat: int, column: int) -> str:
    return f"{_KEPT}{seat}/{column}"


def _names_of_its_column(game: Game, piece: Piece, reach: int = 0) -> set[str]:
    """A column has a name for each seat that it crosses to. With `reach`, those of its neighbours too."""
    rules = game.rules
    if not piece.on_field or (column := rules.column(piece)) is None:
        return set()
    own, *others = game.round_from(piece.controller)
    across = [seat for seat in others if rules.columns_cross(game, own, seat)]
    mirrored = len(rules.zone_order) - 1 - column
    spots = [(own, column), *((seat, mirrored) for seat in across)]
    return {_column_name(seat, at + step) for seat, at in spots for step in range(-reach, reach + 1)}


def where_it_stood(game: Game, piece: Piece) -> Piece:
    """A card that has been taken off the field counts where it last was."""
    move = None if piece.on_field else last_move(game, piece)
    was = move and move.before
    return piece.but(place=was.place, controller=was.controller, zone=was.zone) if was else piece


def _landmarks(use: Use, cards: Selection) -> list[Piece]:
    return find(use, cards) if isinstance(cards, This) else [where_it_stood(use.game, it) for it in known(use, cards)]


@TRAITS.add
def _activated_in(trait: ActivatedIn, use: Use, piece: Piece, now: Current) -> bool:
    link = next((it for it in use.game.chain if it.resolving and it.piece is piece), None)
    if link is None:
        return False
    return has_traits(use, piece if link.life == piece.life else where_it_stood(use.game, piece), trait.zone)


@TRAITS.add
def _in_column(trait: InColumn, use: Use, piece: Piece, now: Current) -> bool:
    kept = [name for name in use.declared if name.startswith(_KEPT)]
    meant = kept or (column_of(use, each) for each in _landmarks(use, trait.of))
    return not _names_of_its_column(use.game, piece, trait.reach).isdisjoint(meant)


@TRAITS.add
def _in_crowded_column(trait: InCrowdedColumn, use: Use, piece: Piece, now: Current) -> bool:
    names = _names_of_its_column(use.game, piece)
    others = (it for seat in use.game.state.seats for row in FIELD for it in seat.piles[row] if it.id != piece.id)
    return sum(column_of(use, it) in names for it in others) >= trait.count


@TRAITS.add
def _next_to(trait: NextTo, use: Use, piece: Piece, now: Current) -> bool:
    if (here := _spot(use.game, piece, piece.controller)) is None:
        return False
    spots = (_spot(use.game, each, piece.controller) for each in _landmarks(use, trait.cards))
    return any(spot and abs(spot[0] - here[0]) + abs(spot[1] - here[1]) == 1 for spot in spots)


def _spot(game: Game, piece: Piece, viewer: int) -> tuple[int, int] | None:
    """Its column and row, as a seat sees the table."""
    if not piece.on_field or (column := game.rules.column(piece)) is None:
        return None
    row = -1 if piece.place == "spells" else int(piece.zone in EXTRA_MONSTER_ZONES)
    if piece.controller == viewer:
        return column, row
    return (
        (len(game.rules.zone_order) - 1 - column, 2 - row)
        if game.rules.facing(game, viewer) == piece.controller
        else None
    )


@TRAITS.add
def _in_row_at(trait: InRowAt, use: Use, piece: Piece, now: Current) -> bool:
    last = len(use.game.rules.zone_order) - 1
    center = (last // 2, (last + 1) // 2)
    columns = {"leftmost": (0,), "center": center, "rightmost": (last,), "second or fourth": (1, last - 1)}[trait.spot]
    return piece.on_field and use.game.rules.column(piece) in columns


@AMOUNTS.add
def _unused_zones(amount: UnusedZones, use: Use) -> int:
    game = use.game
    return sum(len(zones.free(game, seat, amount.row, game.rules.zone_order)) for seat in use.players(amount.whose))
