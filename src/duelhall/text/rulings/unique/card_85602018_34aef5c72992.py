# Last Will

from duelhall.effects.actions import Apply, If, OneOf, SpecialSummon
from duelhall.effects.conditions import Happened
from duelhall.effects.granting import LastingEffect
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OwnedBy, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

_LOST = Happened(On("moved", All(Cards((MONSTER, OwnedBy("you")), ("monsters",), "you")), destinations=("grave",)))
_CALL = SpecialSummon(Choose(Cards((MONSTER, WithStat("atk", "<=", 1500)), ("deck",), "you")))
_LATER = Apply((LastingEffect(Activated("", "ignition", (Plan(_CALL),), condition=_LOST)),), THIS_TURN)
READING = Ability(action=If(_LOST, OneOf((_CALL, _LATER), ("Summon now", "Summon later this turn")), _LATER))
