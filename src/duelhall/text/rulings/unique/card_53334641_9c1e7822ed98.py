from duelhall.effects.actions import Win
from duelhall.effects.amounts import CountersOn
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

# Ghostrick Angel of Mischief

_TEN = Compare(CountersOn(None, This()), "==", 10)
_CHANGES = (On("moved", destinations=("materials",)), On("moved", origins=("materials",)), On("summoned", This()))

READING = Standing(tuple(Reaction(on, Win(), _TEN) for on in _CHANGES))
