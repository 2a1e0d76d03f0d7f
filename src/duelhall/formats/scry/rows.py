"""The four-zone field, and the Seal of Orichalcos, under which any card may stand in either row."""

from collections.abc import Sequence

from duelhall.engine.model.game import Game
from duelhall.engine.model.questions import Flow, Option, ask_label
from duelhall.engine.model.state import Piece
from duelhall.engine.query import zones
from duelhall.formats.scry.memory import memory

COLUMNS = (0, 1, 2, 3)
OTHER_ROW = 10
"""Added to the column of a monster in the back row, and of a Spell or Trap in the front row."""


def free(game: Game, seat: int, row: zones.Row, leaving: Sequence[Piece], placing: bool = True) -> list[int]:
    """Under the Seal: the zones open to a monster, or to a Spell or Trap, with those of its own row first."""
    other: zones.Row = "spells" if row == "monsters" else "monsters"
    taken = {piece.zone for piece in game.pile(seat, row) if piece not in leaving}
    taken |= {_seen_from_the_other_row(piece.zone) for piece in game.pile(seat, other) if piece not in leaving}
    empty = [zone for zone in (*COLUMNS, *(column + OTHER_ROW for column in COLUMNS)) if zone not in taken]
    return zones.usable(game, seat, row, empty, leaving, placing)


def _seen_from_the_other_row(zone: int) -> int:
    return zone - OTHER_ROW if zone >= OTHER_ROW else zone + OTHER_ROW


def front_row(game: Game, seat: int) -> list[Piece]:
    return [monster for monster in game.pile(seat, "monsters") if monster.zone < OTHER_ROW]


def choose_for_spell(game: Game, seat: int, move: Option) -> Flow[None]:
    piece = move.piece
    if piece and piece.place == "hand" and not piece.card.is_monster:
        open_ = game.rules.spell_zones(game, seat, piece)
        stays = move.verb == "set" or piece.book.lasts or "equip" in piece.card.kinds
        if stays and open_ and open_[0] < OTHER_ROW <= open_[-1]:
            game.declaring = True
            memory(game).spell_in_front = bool(
                (yield from ask_label(seat, "row", ("Back row", "Front row"), about=piece))
            )
