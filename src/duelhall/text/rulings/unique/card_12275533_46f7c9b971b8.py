from duelhall.effects.actions import Apply
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Each, This
from duelhall.effects.statics import Boost, Prohibit, Reaction
from duelhall.effects.summons import ThisWay
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

# Trifortressops

_UNAFFECTED = Prohibit(On("affected", Each(), All(Cards((Non(Among(This())),)))), This())
_CRUMBLES = Reaction(On("phase", tags=("standby",)), Apply((Boost(This(), ("def",), 500, loses=True),)))

READING = Standing((_UNAFFECTED, _CRUMBLES), (Is(This(), Cards((ThisWay(),))),))
