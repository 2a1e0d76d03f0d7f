"""Where cards stand to one another: Link Arrows, columns and neighbouring zones.

A zone is described as the monster that would stand in it, so these traits serve for both.
"""

from typing import Literal

from duelhall.effects.actions import CardAction
from duelhall.effects.selections import This
from duelhall.effects.terms import Action, Cards, Selection, Static, Trait


class Bearing(Trait):
    """It goes by the card's zone alone, and so can be told of a face-down card."""


class Linked(Bearing):
    """By Link Arrows, with so many of the others, or of any monsters. "linked" is either way, "co-linked" both."""

    how: Literal["pointing", "pointed to", "linked", "co-linked"]
    others: Selection | None = None
    count: int = 1


class ByColumn(Bearing):
    """A card that speaks of these makes it matter which zone is chosen."""


class InColumn(ByColumn):
    """In the column of one of these cards, which takes in the zones across the table."""

    of: Selection = This()
    reach: int = 0
    """Or up to so many columns to either side."""


class InCrowdedColumn(ByColumn):
    """At least so many other cards are in its column."""

    count: int


class NextTo(ByColumn):
    """Beside, before or behind the zone of one of these cards."""

    cards: Selection


class InRowAt(ByColumn):
    """A row of four zones has two in its center."""

    spot: Literal["leftmost", "center", "rightmost", "second or fourth"]


class KeepColumn(Action):
    """ "This column" goes on meaning the same one after this card has left it."""


class MoveToZone(CardAction):
    """To another Main Monster Zone of its controller's. In the zone's words, `Each()` is the monster."""

    zone: Cards


class SwitchZones(CardAction):
    """Of two monsters in one player's Main Monster Zones."""


class ZonesBarred(Static):
    """This card's player cannot Summon or Set a monster in these zones."""

    zones: Cards


class ActivatedIn(Trait):
    """Its effect is resolving, and it stood there as that was activated."""

    zone: Cards
