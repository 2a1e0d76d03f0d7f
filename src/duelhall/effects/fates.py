"""Whose a card is, and who brought an event about."""

from duelhall.effects.terms import Action, Trait, Who


class OwnedBy(Trait):
    whose: Who


class ByTheCause(Action):
    """The player behind the event that set this off does the action, as its "you"."""

    action: Action
