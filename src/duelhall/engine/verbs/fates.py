"""Who brought an event about."""

from duelhall.effects.actions import By
from duelhall.effects.fates import ByTheCause
from duelhall.engine.questions import Flow
from duelhall.engine.use import Use
from duelhall.engine.verbs.registry import Verb, perform, verb


@verb(ByTheCause)
class Blaming(Verb[ByTheCause]):
    def perform(self, use: Use, action: ByTheCause) -> Flow[bool]:
        return perform(use, By("that player", action.action))
