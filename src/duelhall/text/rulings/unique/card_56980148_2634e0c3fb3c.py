# Dinowrestler Systegosaur

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.amounts import Count
from duelhall.effects.conditions import And, Compare, During, Happened, Is
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Named, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Ability(
    lead=Lead(
        conditions=(
            During(("end",)),
            And(
                (
                    Is(This(), Cards(places=("grave",))),
                    Happened(On("moved", card=This(), destinations=("grave",))),
                    Compare(
                        Count(All(Cards((MONSTER,), places=("monsters",), whose="opponent"))),
                        ">",
                        Count(All(Cards((MONSTER,), places=("monsters",), whose="you"))),
                    ),
                )
            ),
        )
    ),
    optional=True,
    targets=(
        Choose(Cards((InArchetype("Dinowrestler"), MONSTER, Non(Named(OWN_NAME))), places=("grave",), whose="you")),
    ),
    action=SpecialSummon(Mention()),
    punctuated=True,
)
