# Overload Fusion

from duelhall.effects.actions import FusionSummon
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute, OfKind, OfType
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=FusionSummon(
        Cards(
            (OfAttribute(("DARK",)), OfType(("Machine",)), OfKind(("fusion",)), MONSTER), places=("extra",), whose="you"
        ),
        Cards((MONSTER,), places=("monsters", "grave"), whose="you"),
        materials_go="banished",
    )
)
