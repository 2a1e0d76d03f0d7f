"""Numbers that depend on the game."""

from typing import Literal

from duelhall.effects.terms import Amount, Condition, Feature, GroupRule, Quantity, Selection, Stat, Who
from duelhall.effects.triggers import On


class Count(Quantity):
    """With rules, the size of the largest group of the cards that keeps them."""

    cards: Selection
    rules: tuple[GroupRule, ...] = ()


class Variety(Quantity):
    """How many different Types, Attributes or the like the cards have among them."""

    feature: Feature
    cards: Selection
    original: bool = False


class StatOf(Quantity):
    """Summed over the cards. Off the field it is the printed stat."""

    stat: Stat
    cards: Selection
    original: bool = False
    last_known: Literal["", "on the field", "face-up"] = ""
    """Of a card that has left the field: what it had there, or with "face-up" only if it was so."""


class CountersOn(Quantity):
    """Counters of a name, or with `None` Xyz materials."""

    counter: str | None
    cards: Selection


class CountersLost(Quantity):
    """Those that this card had as it last left the field, though it is back."""

    counter: str


class LifePoints(Quantity):
    whose: Who


class EventAmount(Quantity):
    """The damage or the LP gain that triggered the effect."""


class Times(Quantity):
    amount: Amount
    factor: Amount


class Half(Quantity):
    amount: Amount
    rounds_down: bool = False
    """Even if it is of a stat, whose half is otherwise rounded up."""


class Plus(Quantity):
    amount: Amount
    more: Amount


class Difference(Quantity):
    """Never negative."""

    one: Amount
    other: Amount


class Excess(Quantity):
    """By how much one amount passes another, or else 0."""

    amount: Amount
    over: Amount


class AtMost(Quantity):
    amount: Amount
    most: Amount


class Whichever(Quantity):
    """The higher of two amounts, or the lower."""

    one: Amount
    other: Amount
    higher: bool


class Lots(Quantity):
    """How many whole lots of a size there are in the amount: "for every 3 cards"."""

    amount: Amount
    size: int


class Provided(Quantity):
    """The amount if the condition holds, and else 0."""

    condition: Condition
    amount: Amount


class PaidForThis(Quantity):
    """The LP paid in steps for this card, which remembers them while it stays face-up."""


class TimesHappened(Quantity):
    """How many of this turn's events fit any of the patterns."""

    events: tuple[On, ...]
    under_this: bool = False
    """Since this card came face-up."""
