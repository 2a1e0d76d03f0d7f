# Dragon's Mirror

from duelhall.effects.actions import FusionSummon
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, OfType
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=FusionSummon(
        Cards((OfType(("Dragon",)), OfKind(("fusion",)), MONSTER), places=("extra",), whose="you"),
        Cards((MONSTER,), places=("monsters", "grave"), whose="you"),
        materials_go="banished",
    )
)
