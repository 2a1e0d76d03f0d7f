"""Life Points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from duelhall.effects.triggers import Tag
from duelhall.engine.events import Event
from duelhall.engine.in_force import decreed
from duelhall.engine.state import Piece

if TYPE_CHECKING:
    from duelhall.engine.game import Game


def damage(
    game: Game, seat: int, amount: int, source: Piece, tags: tuple[Tag, ...], beaten: Piece | None = None
) -> int:
    """Returns the damage that was really taken."""
    if amount <= 0 or not game.rules.has_lp(game, seat):
        return 0
    if decreed(game, seat, "no battle damage" if "by battle" in tags else "no effect damage", source):
        return 0
    if "by battle" not in tags and decreed(game, seat, "effect damage heals"):
        gain(game, seat, amount, source)
        return 0
    player = game.state.seats[seat]
    player.lp = max(player.lp - amount, 0)
    game.emit(Event("damage", seat, source.id, beaten.id if beaten else None, tags, amount))
    return amount


def gain(game: Game, seat: int, amount: int, source: Piece) -> int:
    if amount <= 0 or not game.rules.has_lp(game, seat):
        return 0
    game.state.seats[seat].lp += amount
    game.emit(Event("lp gained", seat, source.id, amount=amount))
    return amount


def lose(game: Game, seat: int, amount: int, source: Piece) -> int:
    """Paying or losing LP, which is not damage."""
    if amount <= 0 or not game.rules.has_lp(game, seat):
        return 0
    player = game.state.seats[seat]
    player.lp = max(player.lp - amount, 0)
    game.time_passed()
    game.tell("damage", seat, f"{{0}} costs {{seat}} {amount} LP.", source, amount=amount)
    return amount
