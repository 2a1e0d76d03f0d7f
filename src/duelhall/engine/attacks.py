"""Who may attack, and what."""

from __future__ import annotations

from typing import TYPE_CHECKING

from duelhall.engine import costs
from duelhall.engine.in_force import attack_costs, marked, marks
from duelhall.engine.questions import Flow, Option
from duelhall.engine.state import Piece

if TYPE_CHECKING:
    from duelhall.engine.game import Game


def can_attack(game: Game, monster: Piece) -> bool:
    if monster.defending or marked(game, monster, "cannot attack"):
        return False
    for static, use in attack_costs(game, monster):
        if not costs.affordable(use.but(seat=monster.controller), static.cost, lambda: True, (monster,)):
            return False
    return bool(game.rules.attack_targets(game, monster))


def pay_to_attack(game: Game, monster: Piece) -> Flow[None]:
    for static, use in attack_costs(game, monster):
        yield from costs.pay(use.but(seat=monster.controller), static.cost, lambda: True, (monster,))


def targets(game: Game, attacker: Piece) -> list[Option]:
    """The monsters and players that it may attack now, given the attacks that it has made."""
    options = []
    for seat in game.rules.opponents(game, attacker.controller):
        for monster in game.rules.open_to_attack(game, seat):
            if _has_attack_left(game, attacker, monster) and not marked(game, monster, "cannot be attacked", attacker):
                options.append(Option("card", monster))
        unguarded = not game.rules.guards(game, seat) or marked(game, attacker, "can attack directly")
        if (
            unguarded
            and _has_attack_left(game, attacker, None)
            and not marked(game, attacker, "cannot attack directly")
        ):
            options.append(Option("player", seat=seat))
    return options


def _has_attack_left(game: Game, attacker: Piece, target: Piece | None) -> bool:
    made = attacker.attacked
    if not made:
        return True
    if len(made) <= max((mark.times or 1 for mark, _ in marks(game, attacker, "extra attacks")), default=0):
        return True
    if target is None or None in made:
        return False
    if len(made) <= max((mark.times or 1 for mark, _ in marks(game, attacker, "extra attacks on monsters")), default=0):
        return True
    return target.id not in made and marked(game, attacker, "attacks each monster", target)
