"""Who brought an event about."""

from duelhall.effects import fates
from duelhall.effects.actions import By
from duelhall.effects.explain.actions import explain_action


@explain_action.register
def _by_the_cause(action: fates.ByTheCause) -> str:
    return explain_action(By("that player", action.action)).replace("that player", "the player who did it", 1)
