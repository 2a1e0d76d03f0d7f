# Idaten the Conqueror Star

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import During
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, This
from duelhall.effects.statics import SetStat, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import WithStat
from duelhall.text.phrases import Ability, Battling, Counterpart, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        limits=(Limit(per="battle"),),
        conditions=(
            During(("damage calculation",)),
            Battling(
                This(),
                "either",
                foe=All(Cards((MONSTER, WithStat("level", "<=", StatOf("level", Counterpart()))), whose="opponent")),
            ),
        ),
        quick=True,
    ),
    optional=True,
    action=Apply(
        (SetStat(Mention(Cards((MONSTER,), whose="opponent")), ("atk",), 0),), until=Until("damage calculation")
    ),
    punctuated=True,
)
