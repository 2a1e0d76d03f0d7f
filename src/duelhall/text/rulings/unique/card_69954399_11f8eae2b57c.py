# Ekibyo Drakmord

from duelhall.effects.conditions import Is
from duelhall.effects.selections import Each, Equipped, This
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import LastMoved
from duelhall.effects.triggers import On
from duelhall.text.phrases import Proviso

_ITS_DOING = Is(Equipped(), Cards((LastMoved(On("moved", other=This(), tags=("destroyed",))),)))
READING = Proviso(
    Replace(On("moved", Each(), tags=("lost its monster",)), Amend(destination="hand"), This(), during=_ITS_DOING)
)
