"""Where cards stand to one another: Link Arrows and columns."""

from duelhall.effects.terms import Action, Trait


class Linked(Trait):
    """It points to a monster or is pointed to; with `mutually`, both at once, which is being co-linked."""

    mutually: bool = False
    to_this: bool = False
    """With this card, and not just any."""


class InThisColumn(Trait):
    """In this card's column, which takes in the zones across the table."""


class KeepColumn(Action):
    """ "This column" goes on meaning the same one after this card has left it."""
