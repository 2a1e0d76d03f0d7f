# Number 93: Utopia Kaiser

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import EventAmount, Half
from duelhall.effects.statics import THIS_TURN, Amend, Prohibit, Replace
from duelhall.effects.triggers import On
from duelhall.text.phrases import Sequel

_HALVED = Replace(On("damage", player="opponent", tags=("by battle",)), Amend(Half(EventAmount())))
READING = Sequel(Apply((Prohibit(On("summoned", player="you", tags=("special",))), _HALVED), THIS_TURN), "also")
