"""Who brought an event about."""

from duelhall.effects.terms import Action


class ByTheCause(Action):
    """The player behind the event that set this off does the action, as its "you"."""

    action: Action
