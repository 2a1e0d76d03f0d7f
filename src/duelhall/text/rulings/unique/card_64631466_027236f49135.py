# Relinquished

from duelhall.effects.actions import Damage
from duelhall.effects.amounts import EventAmount
from duelhall.effects.conditions import Is
from duelhall.effects.equips import OwnEquips
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    (Reaction(On("damage", other=This(), player="you", tags=("by battle",)), Damage(EventAmount())),),
    conditions=(Is(OwnEquips(), Cards()),),
)
