# Magician's Left Hand

from duelhall.effects.actions import Destroy, NegateEffect
from duelhall.effects.bindings import Bound
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.conditions import Exists
from duelhall.effects.script import Limit
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER, joined

_STOP = joined(NegateEffect(binding="negated"), "and if you do", Destroy(Bound("negated")))
READING = Standing(
    (BeforeResolving(On("activated", All(Cards((OfKind(("trap",)),))), player="opponent"), _STOP),),
    (Exists(Cards((MONSTER, OfType(("Spellcaster",))), ("monsters",), "you")),),
    (Limit(),),
)
