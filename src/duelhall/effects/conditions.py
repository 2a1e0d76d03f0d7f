"""Things that are true or false of the game."""

from duelhall.effects.terms import Amount, Cards, Comparison, Condition, Selection, Time, Who
from duelhall.effects.triggers import On


class Exists(Condition):
    cards: Cards


class Compare(Condition):
    amount: Amount
    comparison: Comparison
    other: Amount


class Is(Condition):
    """There is such a card, and it fits the phrase. `Is(Foe(This()), Cards())` is "if this card battles a monster"."""

    card: Selection
    fits: Cards


class During(Condition):
    """At any of these times, or with none at any time, of this player's turn."""

    times: tuple[Time, ...] = ()
    whose: Who = "both"


class Happened(Condition):
    """Earlier this turn."""

    on: On
    under_this: bool = False
    """Since this card came face-up."""
    after_this: bool = False
    """Since this card or its effect was last activated."""


class CameBy(Condition):
    """This card's last move fits the pattern, and was in the last turn, or with `whose` since that player's last."""

    on: On
    whose: Who = "both"
    same_turn: bool = False
    """ "The next Standby Phase" is this turn's, for a card that came in the Draw Phase."""


class MovedSo(Condition):
    """The move of this card that triggered the effect, or else its last move, fits the pattern."""

    on: On


class Not(Condition):
    condition: Condition


class And(Condition):
    conditions: tuple[Condition, ...]


class Or(Condition):
    conditions: tuple[Condition, ...]
