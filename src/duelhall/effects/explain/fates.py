"""Whose a card is, and who brought an event about."""

from duelhall.effects import fates
from duelhall.effects.actions import By
from duelhall.effects.explain.actions import explain_action
from duelhall.effects.explain.cards import qualifier
from duelhall.effects.explain.words import PLAYERS


@qualifier.register
def _owned(trait: fates.OwnedBy) -> str:
    return f"owned by {PLAYERS[trait.whose]}"


@explain_action.register
def _by_the_cause(action: fates.ByTheCause) -> str:
    return explain_action(By("that player", action.action)).replace("that player", "the player who did it", 1)
