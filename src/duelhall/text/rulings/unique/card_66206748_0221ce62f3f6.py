# Masked HERO Fountain

from duelhall.effects.actions import SetCard
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(
        triggers=(
            On("moved", card=This(), tags=("by effect",), destinations=("grave",)),
            On("moved", card=This(), other=All(Cards()), tags=("as cost",), destinations=("grave",)),
        )
    ),
    optional=True,
    action=SetCard(Choose(Cards((Named("Mask Change"),), places=("deck", "grave"), whose="you"))),
    punctuated=True,
)
