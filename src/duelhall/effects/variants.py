"""Verbs that differ from the usual ones in a detail."""

from duelhall.effects.actions import ChangePosition, FlipFaceUp, SendToGrave, SpecialSummon


class FlipQuietly(FlipFaceUp):
    """No effect sees the flip."""


class SendOffTheField(SendToGrave):
    """It has worked even if the card is sent somewhere else instead."""


class SummonAsIfBy(SpecialSummon):
    """It counts as a Special Summon by the card of this name."""

    name: str = ""


class SetBack(ChangePosition):
    """A Spell or Trap lies face-down as if it had never been turned over."""
