"""Equip Cards, and the monsters that become them."""

from duelhall.effects.script import Effect
from duelhall.effects.terms import Cards, Condition, Selection, Static, Trait


class EquippedWith(Trait):
    cards: Cards


class WasEquippedTo(Trait):
    """Until its last move, to a card that fits now."""

    cards: Cards = Cards()


class UnionFor(Trait):
    """Its own effect could equip it to this monster."""

    monster: Selection


class CanWear(Trait):
    """These Equip Cards suit it, and are not equipped to it already."""

    cards: Selection


class OwnEquips(Selection):
    """The monsters that this card's effect has equipped to it."""


class EquippedItself(Condition):
    """No other card's effect made this an Equip Card."""


class OneUnion(Effect):
    """No monster can be equipped with both this and another Union monster."""


class CountsAsMaterial(Static):
    """This Equip Card can be detached as a material, for the cost of its monster's effect."""
