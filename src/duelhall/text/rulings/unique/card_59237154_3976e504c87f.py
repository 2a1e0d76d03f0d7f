# Shifting Shadows

from duelhall.effects.actions import PayLP
from duelhall.effects.script import Limit
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InZone, Showing
from duelhall.effects.zones import Rearrange
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    cost=PayLP(300),
    action=Rearrange(
        All(
            Cards(
                (Showing("face-down"), Showing("defense"), MONSTER, InZone("main monster")),
                places=("monsters",),
                whose="you",
            )
        )
    ),
)
