# Jurrac Dino

from duelhall.effects.actions import Draw, Tribute
from duelhall.effects.conditions import During, Happened
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        limits=(Limit(),),
        conditions=(
            During(("end",)),
            Happened(
                On(
                    "moved",
                    card=All(Cards((MONSTER,), whose="opponent")),
                    other=This(),
                    tags=("destroyed", "by battle"),
                )
            ),
        ),
    ),
    optional=True,
    cost=Tribute(Choose(Cards((InArchetype("Jurrac"), MONSTER), places=("monsters",), whose="you"))),
    action=Draw(2),
)
