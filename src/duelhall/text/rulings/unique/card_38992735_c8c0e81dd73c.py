# Wave-Motion Cannon

from duelhall.effects.actions import Damage, SendToGrave
from duelhall.effects.amounts import Times
from duelhall.effects.conditions import During
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.effects.triggers import On
from duelhall.effects.turns import PhasesPassed
from duelhall.text.phrases import Ability, Lead, ThisIn

READING = Ability(
    lead=Lead(conditions=(During(("main1", "main2"), whose="you"),)),
    optional=True,
    cost=SendToGrave(ThisIn(Cards((Showing("face-up"),), places=FIELD))),
    action=Damage(Times(1000, PhasesPassed(On("phase", player="you", tags=("standby",))))),
    punctuated=True,
)
