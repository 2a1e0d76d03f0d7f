"""Counters."""

from duelhall.effects.actions import RemoveCounters
from duelhall.effects.terms import Action, Selection, Static, Trait

UNNAMED = "Plain"
"""The name of a counter to which its card gives none."""


class CanHold(Trait):
    """One more counter of this name can be placed on it."""

    counter: str


class HoldingAtLeast(Trait):
    counter: str
    count: int


class RemoveSomeCounters(RemoveCounters):
    """As many as the player likes, but at least the count."""


class PaysInCounters(Static):
    """Once a turn, this card's counters can pay a cost that would take them from another card of its player's."""

    counter: str


class NameCounters(Action):
    """In a cost: which counters it takes, where each effect of the list says how many."""

    holders: Selection
    counter: str


class RemoveThoseCounters(Action):
    count: int
