"""Numbers that depend on the game."""

from typing import Literal

from duelhall.effects.terms import Amount, Quantity, Selection, Stat, Who


class Count(Quantity):
    cards: Selection
    different_names: bool = False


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


class LifePoints(Quantity):
    whose: Who


class EventAmount(Quantity):
    """The damage or the LP gain that triggered the effect."""


class Times(Quantity):
    amount: Amount
    factor: Amount


class Half(Quantity):
    amount: Amount


class Plus(Quantity):
    amount: Amount
    more: Amount


class Difference(Quantity):
    """Never negative."""

    one: Amount
    other: Amount
