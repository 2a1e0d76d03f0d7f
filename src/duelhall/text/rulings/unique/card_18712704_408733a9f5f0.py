# Infernity Force

from duelhall.effects.conditions import Exists, Not
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("attack", other=All(Cards((InArchetype("Infernity"), MONSTER)))),),
        when=True,
        conditions=(Not(Exists(Cards(places=("hand",), whose="you"))),),
        on_activation=True,
    )
)
