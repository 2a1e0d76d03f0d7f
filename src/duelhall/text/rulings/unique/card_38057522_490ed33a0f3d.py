# Grand Spiritual Art - Ichirin

from duelhall.effects.actions import NegateEffect
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.conditions import Exists
from duelhall.effects.script import Limit
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (BeforeResolving(On("activated", All(Cards((MONSTER,))), player="opponent", no_tag=("card",)), NegateEffect()),),
    (Exists(Cards((MONSTER, OfType(("Spellcaster",)), WithStat("def", "==", 1500)), ("monsters",), "you")),),
    (Limit(),),
)
