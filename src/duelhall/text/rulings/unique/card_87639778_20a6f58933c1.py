# Harpie's Feather Storm

from duelhall.effects.actions import Apply, NegateEffect
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            Exists(
                Cards((OfAttribute(("WIND",)), OfType(("Winged Beast",)), MONSTER), places=("monsters",), whose="you")
            ),
        )
    ),
    action=Apply(
        (BeforeResolving(On("activated", card=All(Cards((MONSTER,))), player="opponent"), NegateEffect()),),
        until=THIS_TURN,
    ),
    punctuated=True,
)
