"""Effects that one card has from another."""

from duelhall.effects.script import Activated, Continuous
from duelhall.effects.statics import CardStatic
from duelhall.effects.terms import Selection


class Grant(CardStatic):
    """The cards have these effects as their own: in them, `This()` is the card that gained them."""

    effects: tuple[Activated | Continuous, ...]


class CopyEffects(CardStatic):
    """The cards have the effects that are printed on the model."""

    model: Selection
