# Dark Balter the Terrible

from duelhall.effects.actions import NegateEffect, PayLP
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(
        triggers=(On("activated", card=All(Cards((OfKind(("normal",)), OfKind(("spell",))))), tags=("card",)),),
        when=True,
    ),
    optional=True,
    cost=PayLP(1000),
    action=NegateEffect(),
)
