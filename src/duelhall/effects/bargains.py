"""Payments that a player sets for themselves, or may make to escape an effect."""

from duelhall.effects.actions import PayLP
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Action, Amount, Comparison, Condition, Quantity, Stat, Who
from duelhall.effects.triggers import On


class PayInSteps(PayLP):
    """Any multiple of the amount."""


class PaidForThis(Quantity):
    """The LP paid in steps for this card, which remembers them while it stays face-up."""


class Unless(Action):
    """The action is done unless the player chooses to pay the price."""

    player: Who
    price: Action
    action: Action


class Excess(Quantity):
    """By how much one amount passes another, or else 0."""

    amount: Amount
    over: Amount


class Provided(Quantity):
    """The amount if the condition holds, and else 0."""

    condition: Condition
    amount: Amount


class MovedSo(Condition):
    """The move of this card that triggered the effect, or else its last move, fits the pattern."""

    on: On


class Lots(Quantity):
    """How many whole lots of a size there are in the amount: "for every 3 cards"."""

    amount: Amount
    size: int


class Totalling(Choose):
    """Any number of cards whose stats add up to the total. Where they may pass it, there must be none to spare."""

    stat: Stat = "level"
    comparison: Comparison = "=="
    total: Amount = 0
