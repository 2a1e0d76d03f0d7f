# Thunder of Ruler

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import During
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(conditions=(During(("standby",), whose="opponent"),)),
    optional=True,
    action=Apply((Prohibit(On("phase", player="turn player", tags=("battle",))),), until=THIS_TURN),
    punctuated=True,
)
