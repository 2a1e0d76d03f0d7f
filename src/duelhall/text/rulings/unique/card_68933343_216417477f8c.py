# Symphonic Warrior Basses

from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Showing
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(limits=(Limit(),)),
    optional=True,
    targets=(Choose(Cards((Showing("face-up"), InArchetype("Symphonic Warrior"), MONSTER), ("monsters",))),),
    punctuated=True,
)
