"""Effects on the turn itself, and effects that count turns."""

from typing import Literal

from duelhall.effects.script import Effect
from duelhall.effects.terms import Action, Condition, Quantity, Static, Who
from duelhall.effects.triggers import On


class Skip(Action):
    """The player's next such phases. Two of these overlap, and do not add up."""

    phase: Literal["draw", "standby", "main1", "battle", "turn"]
    player: Who = "you"
    count: int = 1
    next_turn: bool = False
    """ "Of their next turn": not this turn's, even if that is still to come."""
    waits: bool = False
    """Of a Battle Phase: a turn in which the player does not try to enter one does not use it up."""


class EndTurn(Action):
    """ "It becomes the End Phase", for the player who is acting."""


class EndMainPhase(Action):
    """Of the player who is acting."""


class GiveUpDraw(Action):
    """Of this turn's normal draw, before it is made."""


class Tally(Action):
    """Counts 1 on this card, which forgets it on leaving the field or being turned face-down."""


class Tallied(Quantity):
    """How often `Tally` has counted on this card."""


class PhaseJustBegun(Condition):
    """ "At the start of": nothing has been done in this phase."""


class Remains(Effect):
    """A Spell or Trap that stays on the field once activated, though its kind would not."""


class PhasesPassed(Quantity):
    """How many such phases have begun since this card came face-up, until it left the field."""

    on: On


class HandLimit(Static):
    """How many cards the player may keep at the end of their turn. The newest holds."""

    player: Who
    size: int
