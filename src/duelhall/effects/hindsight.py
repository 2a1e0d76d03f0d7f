"""Words that look back at what has happened to a card."""

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.terms import Quantity, Trait
from duelhall.effects.triggers import On


class LastMoved(Trait):
    """The move that brought it to where it is fits the pattern."""

    on: On


class FollowedItsMonster(Trait):
    """It was equipped to a monster whose last move fits the pattern."""

    on: On


class TimesHappened(Quantity):
    """How many of this turn's events fit any of the patterns."""

    events: tuple[On, ...]


class SummonBack(SpecialSummon):
    """To the field that it has just left, in the position that it had there."""
