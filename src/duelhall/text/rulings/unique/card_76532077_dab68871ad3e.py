# Bottomless Shifting Sand

from duelhall.effects.actions import Destroy
from duelhall.effects.amounts import Count
from duelhall.effects.conditions import Compare, During
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(
        conditions=(
            During(("standby",), whose="you"),
            Compare(Count(All(Cards(places=("hand",), whose="you"))), "<=", 4),
        )
    ),
    action=Destroy(This()),
)
