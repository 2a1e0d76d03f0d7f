"""Limits on the field: zones that cannot be used, and what may stand in the others."""

from typing import Literal

from duelhall.effects.actions import CardAction
from duelhall.effects.script import Effect
from duelhall.effects.terms import Action, Amount, Condition, Quantity, Static, Who


class ChooseZones(Action):
    """Unused ones, which this card remembers while it stays face-up."""

    row: Literal["monsters", "spells"]
    whose: Who
    count: Amount
    most: int | None = None


class AtOnce(Static):
    """Done with no chain as soon as this card's effects apply, and once while it stays face-up."""

    action: Action


class ZonesClosed(Static):
    """The zones that were chosen for this card cannot be used."""


class OneSortOnly(Static):
    """The player cannot Summon a monster that differs in this from the face-up ones that they control."""

    player: Who
    feature: Literal["type", "attribute"]
    one_of_each: bool = False
    """The other way about: it must differ from them all."""


class OtherSortsGo(Static):
    """The face-up monsters that break this card's `OneSortOnly` are sent to the GY."""


class SummonInDefense(Static):
    """A monster that could be Set can be Normal Summoned in face-up Defense Position."""


class PlaceFaceUp(CardAction):
    """A Field or Continuous Card is put on the field without being activated; a monster, as a Continuous Card."""

    continuous: Literal["", "spell", "trap"] = ""
    to: Who = "you"


class SetAsSpell(CardAction):
    """Of a monster."""


class CanBeSetAsSpell(Effect):
    pass


class NoMoreMonstersThanYou(Static):
    """While this card's player has a monster, no opponent can bring one in that would give them more."""


class Rearrange(CardAction):
    """The monsters trade zones as their player likes, and no one else can tell which went where."""


class PlacedOnlyIf(Effect):
    """A condition on activating this card, which may be a Pendulum Monster."""

    condition: Condition


class UnusedZones(Quantity):
    row: Literal["monsters", "spells"]
    whose: Who
