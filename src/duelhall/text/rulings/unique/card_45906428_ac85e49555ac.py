# Miracle Fusion

from duelhall.effects.actions import FusionSummon
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=FusionSummon(
        Cards((InArchetype("Elemental HERO"), OfKind(("fusion",)), MONSTER), places=("extra",), whose="you"),
        Cards((MONSTER,), places=("monsters", "grave"), whose="you"),
        materials_go="banished",
    )
)
