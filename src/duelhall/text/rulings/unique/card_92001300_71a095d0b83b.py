# Ancient Gear Castle

from duelhall.effects.actions import PlaceCounters
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On("summoned", card=All(Cards((MONSTER,))), tags=("normal",)),
            On("set", card=All(Cards((MONSTER,))), tags=("normal",)),
        )
    ),
    action=PlaceCounters(This(), "Plain"),
)
