from duelhall.effects.actions import SpecialSummon, Tribute
from duelhall.effects.amounts import Count
from duelhall.effects.columns import InRowAt
from duelhall.effects.conditions import Compare, Is
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, InZone
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import joined

# Albion the Sanctifire Dragon


_THE_FOUR = Cards((Either((InZone("extra monster"), InRowAt("center"))),), ("monsters",))

READING = Ability(
    Lead(conditions=(Is(This(), Cards(places=("grave",), whose="you")), Compare(Count(All(_THE_FOUR)), "==", 4))),
    optional=True,
    action=joined(Tribute(Choose(_THE_FOUR, 4)), "and if you do", SpecialSummon(This())),
    punctuated=True,
)
