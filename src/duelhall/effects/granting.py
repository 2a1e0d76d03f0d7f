"""Effects that one card has from another."""

from duelhall.effects.script import Activated, Continuous
from duelhall.effects.statics import CardStatic
from duelhall.effects.terms import Action, Condition, Selection, Static, Trait
from duelhall.effects.triggers import On


class Grant(CardStatic):
    """The cards have these effects as their own: in them, `This()` is the card that gained them."""

    effects: tuple[Activated | Continuous, ...]
    in_place: bool = False
    """They take the place of the card's own effect that copies others."""


class CopyEffects(CardStatic):
    """The cards have the effects that are printed on the model."""

    model: Selection
    in_place: bool = False
    """As for a `Grant`."""


class Imitate(Action):
    """Does what the model does when it is activated as a card, with no cost.

    Its targets are chosen as this effect is activated, if the model is known by then.
    """

    model: Selection
    of: On | None = None
    """A monster's effect instead: the one that such an event sets off, or else for which it is discarded."""


class MeetsItsConditions(Trait):
    """It could be activated now, but for its cost and where it is."""


class RewriteEffect(Action):
    """The chain link that this effect answers does this instead, for its own player."""

    action: Action
    besides: bool = False
    """It does this after all that it would have done."""


class Eased(CardStatic):
    """Their Ignition Effects are `quick`, or their effects can be activated though the condition `waived` fails."""

    quick: bool = False
    waived: Condition | None = None
    any_grave: bool = False
    """What they equip from their player's GY on being Summoned may come from any GY."""


class LastingEffect(Static):
    """Its player has this Trigger Effect, wherever the card has gone. Any other is one move, which starts no chain."""

    effect: Activated
