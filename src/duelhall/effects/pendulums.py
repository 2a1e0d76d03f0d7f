"""Pendulum Scales and Pendulum Summons."""

from duelhall.effects.actions import CardAction
from duelhall.effects.script import Effect
from duelhall.effects.terms import Action, Cards, Static, Trait


class ScaleIs(Trait):
    odd: bool


class BetweenScales(Trait):
    """Its Level lies strictly between the two Scales of this card's player."""


class PendulumLevel(Effect):
    """Face-up in the Extra Deck, this monster can be Pendulum Summoned as if it had this Level."""

    level: int


class ExtraPendulumSummon(Static):
    """Its player has one more this turn, of these monsters."""

    cards: Cards


class ToExtraDeck(CardAction):
    """Face-up, as only a Pendulum Monster can lie there."""


class PendulumSummon(Action):
    """Besides the turn's own."""
