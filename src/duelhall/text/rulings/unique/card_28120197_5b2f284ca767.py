# Canyon

from duelhall.effects.amounts import EventAmount, Times
from duelhall.effects.selections import All, Battler, Each
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Battling, Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (Replace(On("damage", card=Each(), tags=("by battle",)), Amend(Times(EventAmount(), 2)), cards=Battler("target")),),
    conditions=(
        Battling(All(Cards((OfType(("Rock",)), MONSTER, Showing("defense")), places=("monsters",))), "attacked"),
    ),
)
