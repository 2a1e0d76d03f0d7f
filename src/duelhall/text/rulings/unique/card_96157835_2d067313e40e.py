# Raidraptor - Arsenal Falcon

from duelhall.effects.amounts import Count
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, MaterialsOf, This
from duelhall.effects.statics import Attacks
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, InArchetype
from duelhall.text.phrases import Mention, Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Attacks(
            Mention(),
            Count(All(Cards((InArchetype("Raidraptor"), MONSTER, Among(MaterialsOf(Mention()))), ("materials",)))),
        ),
    ),
    (Is(MaterialsOf(This()), Cards((InArchetype("Raidraptor"), MONSTER))),),
)
