"""What a card was."""

from duelhall.effects.terms import Cards, Condition, Selection, Trait


class Was(Condition):
    """Just before its last move, such a card fitted the phrase."""

    card: Selection
    fits: Cards


class Flipped(Trait):
    """It has been turned face-up during its stay on the field, or its last."""


class HasStayed(Condition):
    """This card is face-up, and has not moved since its effect was activated."""


class AlreadyThere(Trait):
    """It has been on the field since before this card's effects began to apply."""
