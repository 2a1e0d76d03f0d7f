"""Counters."""

from duelhall.effects.terms import Static, Trait

UNNAMED = "Plain"
"""The name of a counter to which its card gives none."""


class CanHold(Trait):
    """One more counter of this name can be placed on it."""

    counter: str


class PaysInCounters(Static):
    """Once a turn, this card's counters can pay a cost that would take them from another card of its player's."""

    counter: str
