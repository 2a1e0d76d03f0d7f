# Dragunity Divine Lance

from duelhall.effects.actions import Equip
from duelhall.effects.conditions import During
from duelhall.effects.selections import Choose, Equipped
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind, OfType
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(During(("main1", "main2"), whose="you"),)),
    optional=True,
    action=Equip(
        Choose(
            Cards(
                (OfType(("Dragon",)), InArchetype("Dragunity"), OfKind(("tuner",)), MONSTER),
                places=("deck",),
                whose="you",
            )
        ),
        Equipped(),
    ),
    punctuated=True,
)
