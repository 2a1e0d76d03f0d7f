# Flame Spirit Ignis

from duelhall.effects.actions import Damage, Tribute
from duelhall.effects.amounts import Count, Times
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute, Showing
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Tribute(
        Choose(Cards((Showing("face-up"), OfAttribute(("FIRE",)), MONSTER), places=("monsters",), whose="you"))
    ),
    action=Damage(Times(100, Count(All(Cards((OfAttribute(("FIRE",)), MONSTER), places=("grave",), whose="you"))))),
)
