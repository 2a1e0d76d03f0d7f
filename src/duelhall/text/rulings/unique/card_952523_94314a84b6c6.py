# Traptrix Cularia
from duelhall.effects.actions import ChangePosition, Limited, May
from duelhall.effects.selections import All, EventCard
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

_HOLE = All(Cards((InArchetype("Hole"), OfKind(("normal",)), OfKind(("trap",)))))
_SETTING = May(Limited(ChangePosition(EventCard(), "set"), "Set it again"))
READING = Standing((Reaction(On("resolved", _HOLE, player="you", tags=("card",)), _SETTING),))
