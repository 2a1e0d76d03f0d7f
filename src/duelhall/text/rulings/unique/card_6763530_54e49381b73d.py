# Branded Banishment

from duelhall.effects.actions import FusionSummon
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, WithStat
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=FusionSummon(
        Cards((WithStat("level", ">=", 8), OfKind(("fusion",)), MONSTER), places=("extra",), whose="you"),
        Cards((MONSTER,), places=("monsters",)),
        materials_go="banished",
    )
)
