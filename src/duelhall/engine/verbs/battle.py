"""Verbs that change an attack."""

from duelhall.effects.battle import RedirectAttack
from duelhall.engine.in_force import affects
from duelhall.engine.questions import Flow, Option
from duelhall.engine.use import Use
from duelhall.engine.verbs.choosing import pick
from duelhall.engine.verbs.registry import Verb, verb


@verb(RedirectAttack)
class Redirecting(Verb[RedirectAttack]):
    def possible(self, use: Use, action: RedirectAttack) -> bool:
        battle = use.game.battle
        return battle is not None and not battle.stopped and battle.stands(battle.attacker)

    def perform(self, use: Use, action: RedirectAttack) -> Flow[bool]:
        game, battle = use.game, use.game.battle
        if battle is None or not self.possible(use, action) or not affects(use, attacker := battle.attacker):
            return False
        if action.to is None:
            battle.redirect(Option("player", seat=battle.defender))
            game.tell("attack", battle.seat, "{0} attacks directly instead.", attacker)
        elif found := (
            yield from pick(use, action.to, "attack", lambda it: it.place == "monsters" and it is not attacker, 1)
        ):
            battle.redirect(Option("card", found[0]), action.at_once)
            game.tell("attack", battle.seat, "{0} attacks {1} instead.", attacker, found[0])
        else:
            return False
        game.changed()
        return True
