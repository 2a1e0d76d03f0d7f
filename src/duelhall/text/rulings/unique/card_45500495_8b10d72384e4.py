# Queen of Thorns

from duelhall.effects.selections import All
from duelhall.effects.statics import Toll
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Non, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

_OTHERS = All(Cards((Non(OfType(("Plant",))),)))
READING = Standing((Toll(On("summoned", _OTHERS, any_tag=("normal", "special"), origins=("hand",)), lp=1000),))
