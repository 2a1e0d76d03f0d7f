"""Declarations: of a name, a Type, an Attribute or a type of card."""

from typing import Literal

from duelhall.effects.terms import Action, Amount, Cards, Trait


class Declare(Action):
    """It holds for the rest of this effect, and for this card's continuous effects while it stays face-up."""

    what: Literal["card name", "Monster Type", "Attribute", "type of card"]
    among: tuple[str, ...] = ()
    """If not every one may be declared."""
    of: Cards = Cards()
    """The cards whose names may be; with places, those there whose Types or Attributes may be."""


class ChooseNumber(Action):
    """It binds the number."""

    most: Amount


class AsDeclared(Trait):
    """It has the declared name, Type or Attribute, or is of the declared type."""

    both: bool = False
    """Where a Type and an Attribute were declared, one is not enough."""
