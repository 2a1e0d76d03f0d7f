"""Life Points."""

from __future__ import annotations

from typing import TYPE_CHECKING

from duelhall.effects.statics import Decree, PlayerRule
from duelhall.effects.triggers import Tag
from duelhall.engine.events import Event
from duelhall.engine.in_force import decreed
from duelhall.engine.state import Piece

if TYPE_CHECKING:
    from duelhall.engine.game import Game

_BY_BATTLE: tuple[PlayerRule, ...] = ("no battle damage", "double battle damage", "half battle damage")
_BY_EFFECT: tuple[PlayerRule, ...] = ("no effect damage", "double effect damage", "half effect damage")


def damage(
    game: Game, seat: int, amount: int, source: Piece, tags: tuple[Tag, ...], beaten: Piece | None = None
) -> int:
    """Returns the damage that was really taken."""
    if amount <= 0 or not game.rules.has_lp(game, seat):
        return 0
    if game.in_force.decrees and not (amount := _after_effects(game, seat, amount, source, "by battle" in tags)):
        return 0
    player = game.state.seats[seat]
    player.lp = max(player.lp - amount, 0)
    game.emit(Event("damage", seat, source.id, beaten.id if beaten else None, tags, amount))
    return amount


def _after_effects(game: Game, seat: int, amount: int, source: Piece, by_battle: bool) -> int:
    none, double, half = _BY_BATTLE if by_battle else _BY_EFFECT
    if decreed(game, seat, none, source) or (by_battle and _is_spared_once(game, seat)):
        return 0
    if decreed(game, seat, double, source):
        amount *= 2
    if decreed(game, seat, half, source):
        amount //= 2
    if not by_battle and decreed(game, seat, "effect damage heals"):
        gain(game, seat, amount, source)
        return 0
    return amount


def _is_spared_once(game: Game, seat: int) -> bool:
    """Ends the effects that were waiting for the player's next battle damage."""
    state = game.state
    spent = [
        it
        for it in state.lingering
        if it.seat == seat and isinstance(it.term, Decree) and it.term.rule == "no damage from the next battle"
    ]
    if spent:
        state.lingering = [it for it in state.lingering if it not in spent]
        game.changed()
    return bool(spent)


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
