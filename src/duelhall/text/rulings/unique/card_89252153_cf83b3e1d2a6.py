# Elemental HERO Necroshade

from duelhall.effects.conditions import Is
from duelhall.effects.selections import This
from duelhall.effects.summons import FewerTributes
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, WithStat
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (FewerTributes("you", Cards((WithStat("level", ">=", 5), InArchetype("Elemental HERO"), MONSTER)), once=True),),
    conditions=(Is(This(), Cards(places=("grave",))),),
)
