# Firewall Dragon Darkfluid - Neo Tempest Terahertz

from duelhall.effects.actions import NegateEffect
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.conditions import During
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (BeforeResolving(On("activated", All(Cards((MONSTER,))), player="opponent"), NegateEffect()),),
    (During(("battle",)),),
)
