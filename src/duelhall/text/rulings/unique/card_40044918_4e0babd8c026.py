# Elemental HERO Stratos

from duelhall.effects.actions import Destroy
from duelhall.effects.amounts import Count
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, InArchetype, Non, OfKind
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Destroy(
        Choose(
            Cards((OfKind(("spell", "trap")),), places=("spells",)),
            most=Count(
                All(Cards((InArchetype("HERO"), MONSTER, Non(Among(This()))), places=("monsters",), whose="you"))
            ),
        )
    )
)
