# Crystal Wing Synchro Dragon

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import During
from duelhall.effects.selections import All, Foe, This
from duelhall.effects.statics import Boost, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import WithStat
from duelhall.text.phrases import Ability, Battling, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            Battling(This(), "either", foe=All(Cards((WithStat("level", ">=", 5), MONSTER), whose="opponent"))),
            During(("damage calculation",)),
        )
    ),
    action=Apply((Boost(This(), ("atk",), StatOf("atk", Foe(Mention()))),), until=Until("damage calculation")),
    punctuated=True,
)
