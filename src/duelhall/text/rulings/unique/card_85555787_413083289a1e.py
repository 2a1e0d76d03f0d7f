# Grinning Grave Virus

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Prohibit, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import LastMoved
from duelhall.effects.triggers import On
from duelhall.text.phrases import Sequel

_VICTIMS = Cards((LastMoved(On("moved", other=This(), tags=("destroyed",)), this_turn=True),), ("grave",))
# It destroys cards for three turns at most.
READING = Sequel(Apply((Prohibit(On("activated", All(_VICTIMS))),), Until("turn", "opponent", count=3)), "also")
