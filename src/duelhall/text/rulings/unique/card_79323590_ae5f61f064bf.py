# Chain Energy

from duelhall.effects.statics import Toll
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

_DEEDS = (
    On("summoned", origins=("hand",)),
    On("set", origins=("hand",)),
    On("activated", tags=("card",), origins=("hand",)),
)
READING = Standing(tuple(Toll(on, lp=500) for on in _DEEDS))
