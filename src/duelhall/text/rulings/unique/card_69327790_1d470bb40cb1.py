# Raiza the Mega Monarch

from duelhall.effects.actions import ToHand
from duelhall.effects.amounts import Provided
from duelhall.effects.conditions import Is
from duelhall.effects.decks import Arrange
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import Choose, Several, Targets, This
from duelhall.effects.summons import MadeWith
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import OfAttribute
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER, joined

_BY_WIND = Is(This(), Cards((MadeWith(Cards((OfAttribute(("WIND",)), MONSTER))),)))
_TARGETS = (
    Choose(Cards(places=FIELD)),
    Choose(Cards(places=("grave",))),
    Choose(Cards(places=FIELD), 0, Provided(_BY_WIND, 1)),
)
_PLAN = Plan(joined(Arrange(Several((Targets(0), Targets(1)))), "after that", ToHand(Targets(2))), targets=_TARGETS)
READING = Whole(
    (
        Activated(
            "", "trigger", (_PLAN,), ("monsters",), (On("summoned", This(), any_tag=("tribute",)),), optional=False
        ),
    )
)
