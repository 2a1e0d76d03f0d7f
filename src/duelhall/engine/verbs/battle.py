"""Verbs that change an attack."""

from functools import partial
from typing import TYPE_CHECKING

from duelhall.effects.battle import RedirectAttack
from duelhall.engine.in_force import affects
from duelhall.engine.questions import Flow, Option
from duelhall.engine.state import Piece
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import enough, pick
from duelhall.engine.verbs.registry import Verb, verb

if TYPE_CHECKING:
    from duelhall.engine.battle import Battle


@verb(RedirectAttack)
class Redirecting(Verb[RedirectAttack]):
    def possible(self, use: Use, action: RedirectAttack) -> bool:
        battle = use.game.battle
        if battle is None or battle.stopped or not battle.stands(battle.attacker):
            return False
        return action.to is None or enough(use, action.to, partial(_is_a_new_target, battle))

    def perform(self, use: Use, action: RedirectAttack) -> Flow[bool]:
        game, battle = use.game, use.game.battle
        if battle is None or not self.possible(use, action) or not affects(use, attacker := battle.attacker):
            return False
        if action.to is None:
            battle.redirect(Option("player", seat=battle.defender))
            game.tell("attack", battle.seat, "{0} attacks directly instead.", attacker)
        elif found := (yield from pick(use, action.to, "attack", partial(_is_a_new_target, battle), 1)):
            battle.redirect(Option("card", found[0]), action.at_once)
            game.tell("attack", battle.seat, "{0} attacks {1} instead.", attacker, found[0])
        else:
            return False
        game.changed()
        return True


def _is_a_new_target(battle: "Battle", piece: Piece) -> bool:
    return piece.place == "monsters" and piece not in (battle.attacker, battle.target)
