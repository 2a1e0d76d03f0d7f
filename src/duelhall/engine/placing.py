"""Putting a card in a Spell & Trap Zone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from duelhall.engine import moving
from duelhall.engine.state import Piece

if TYPE_CHECKING:
    from duelhall.engine.game import Game


def place_spell(game: Game, piece: Piece, seat: int, face_up: bool, as_equip: bool = False) -> bool:
    """False if there is no zone for it. With `as_equip`, any Spell & Trap Zone will do, for a monster too."""
    zones = game.rules.spell_zones(game, seat, None if as_equip else piece)
    if not zones:
        return False
    if replaced := [each for each in game.pile(seat, "spells") if each.zone == zones[0]]:
        moving.send(game, replaced, "grave", seat)
    was_monster = piece.place == "monsters"
    moving.relocate(game, piece, "spells", seat, zones[0], face_up=face_up)
    piece.arrived = game.state.turn
    if was_monster:
        game.emit(*moving.drop_what_it_held(game, piece, seat))
    return True
