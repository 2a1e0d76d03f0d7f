# Gateway to Chaos

from duelhall.effects.actions import PlaceCounters
from duelhall.effects.amounts import Count
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import MonsterCard
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Capped, Lead, Mention

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "moved",
                card=All(Cards((MonsterCard(),))),
                origins=("hand", "monsters", "spells"),
                destinations=("grave",),
            ),
        )
    ),
    action=Capped(PlaceCounters(This(), "Spell", count=Count(Mention(plural=True))), 6),
)
