# Constellar Sombre

from duelhall.effects.conditions import Happened, Is
from duelhall.effects.selections import This
from duelhall.effects.summons import FewerTributes
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (FewerTributes("you", Cards((InArchetype("Constellar"), MONSTER)), 1, once=True),),
    (Is(This(), Cards(places=("grave",))), Happened(On("moved", This(), destinations=("grave",)))),
)
