"""Who may attack, and what."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from duelhall.effects.statics import AttackCost
from duelhall.engine import costs
from duelhall.engine.in_force import attack_costs, decreed, marked, marks
from duelhall.engine.questions import Flow, Option
from duelhall.engine.state import Bond, Piece
from duelhall.engine.use import Use

if TYPE_CHECKING:
    from duelhall.engine.game import Game


def can_attack(game: Game, monster: Piece) -> bool:
    if monster.defending or marked(game, monster, "cannot attack"):
        return False
    if decreed(game, monster.controller, "one attacker") and set(_attackers(game, monster.controller)) - {monster.bond}:
        return False
    owed = attack_costs(game, monster)
    return _affordable(monster, owed, (monster,)) and bool(game.rules.attack_targets(game, monster))


def _affordable(monster: Piece, owed: Sequence[tuple[AttackCost, Use]], spent: Sequence[Piece]) -> bool:
    if not owed:
        return True
    static, source = owed[0]
    use = source.but(seat=monster.controller)
    return costs.affordable(use, static.cost, lambda: _affordable(monster, owed[1:], use.leaving), spent)


def pay_to_attack(game: Game, monster: Piece) -> Flow[None]:
    for static, use in attack_costs(game, monster):
        yield from costs.pay(use.but(seat=monster.controller), static.cost, lambda: True, (monster,))


def target_chooser(game: Game, attacker: Piece) -> int:
    seat = attacker.controller
    if "chooses attack targets" not in game.in_force.decrees:
        return seat
    return next((it for it in game.rules.opponents(game, seat) if decreed(game, it, "chooses attack targets")), seat)


def targets(game: Game, attacker: Piece) -> list[Option]:
    """The monsters and players that it may attack now, given the attacks that it has made."""
    options = []
    for seat in game.rules.opponents(game, attacker.controller):
        monsters, confined = game.rules.open_to_attack(game, seat), False
        if not game.in_force.marked.isdisjoint(("attacks these first", "attacks only these")):
            monsters, confined = _confined_to(game, attacker, monsters)
        for monster in monsters:
            if _has_attack_left(game, attacker, monster) and not marked(game, monster, "cannot be attacked", attacker):
                options.append(Option("card", monster))
        if not confined and _can_attack_directly(game, attacker, seat):
            options.append(Option("player", seat=seat))
    return options


def _confined_to(game: Game, attacker: Piece, monsters: Sequence[Piece]) -> tuple[Sequence[Piece], bool]:
    """Those of a player's monsters that it may pick from, and whether it must pick one of them."""
    if any(mark.rule == "attacks only these" for mark, _ in game.now(attacker).marks):
        return [it for it in monsters if marked(game, attacker, "attacks only these", it)], True
    first = [it for it in monsters if marked(game, attacker, "attacks these first", it)]
    return first or monsters, bool(first)


def _can_attack_directly(game: Game, attacker: Piece, seat: int) -> bool:
    guarded = any(not marked(game, it, "does not prevent direct attacks") for it in game.rules.guards(game, seat))
    if guarded and not marked(game, attacker, "can attack directly"):
        return False
    return _has_attack_left(game, attacker, None) and not marked(game, attacker, "cannot attack directly")


def _attackers(game: Game, seat: int) -> list[Bond]:
    """Of the player's attacks this turn, in order."""
    return [(it.card or 0, it.card_life) for it in game.state.history if it.kind == "attack" and it.seat == seat]


def _has_attack_left(game: Game, attacker: Piece, target: Piece | None) -> bool:
    made = attacker.attacked
    if not made:
        return True
    if len(made) <= max((mark.times or 1 for mark, _ in marks(game, attacker, "extra attacks")), default=0):
        return True
    if marked(game, attacker, "attacks again in a row", target):
        return True
    if target is None or None in made:
        return False
    if len(made) <= max((mark.times or 1 for mark, _ in marks(game, attacker, "extra attacks on monsters")), default=0):
        return True
    return target.id not in made and marked(game, attacker, "attacks each monster", target)
