# Ehther the Heavenly Monarch

from duelhall.effects.actions import Banish, NormalSummon
from duelhall.effects.conditions import During, Is
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(
        limits=(Limit(per="chain"),),
        conditions=(During(("main1", "main2"), whose="opponent"), Is(This(), Cards(places=("hand",), whose="you"))),
        quick=True,
    ),
    optional=True,
    cost=Banish(Choose(Cards((InArchetype("Monarch"), OfKind(("spell", "trap"))), places=("grave",), whose="you"))),
    action=NormalSummon(This(), tributes="some"),
    punctuated=True,
)
