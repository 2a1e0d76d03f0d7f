# Indomitable Gladiator Beast

from duelhall.effects.actions import Apply
from duelhall.effects.selections import Choose
from duelhall.effects.statics import THIS_TURN, Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(
        Choose(Cards((Showing("face-up"), InArchetype("Gladiator Beast"), MONSTER), places=("monsters",), whose="you")),
    ),
    action=Apply((Boost(Mention(target=True), ("atk",), 500),), until=THIS_TURN),
)
