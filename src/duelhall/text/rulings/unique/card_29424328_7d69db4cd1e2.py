# Diabolos, King of the Abyss

from duelhall.effects.conditions import Is
from duelhall.effects.selections import Each, This
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    (Prohibit(On("moved", card=Each(), tags=("tributed", "by effect")), cards=This()),),
    conditions=(Is(This(), Cards((Showing("face-up"),), places=FIELD)),),
)
