# Maxx "C"

from duelhall.effects.actions import Apply, Draw, SendToGrave
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Reaction
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(quick=True),
    optional=True,
    cost=SendToGrave(ThisIn(Cards(places=("hand",), whose="you"))),
    action=Apply(
        (Reaction(On("summoned", card=All(Cards((MONSTER,))), player="opponent", any_tag=("special",)), Draw()),),
        until=THIS_TURN,
    ),
    punctuated=True,
)
