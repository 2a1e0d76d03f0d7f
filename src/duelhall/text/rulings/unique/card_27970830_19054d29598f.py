# Gateway of the Six

from duelhall.effects.actions import Apply, RemoveCounters
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import THIS_TURN, Boost
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, InArchetype, OfKind
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=RemoveCounters(All(Cards(places=FIELD, whose="you")), "Bushido", count=2),
    targets=(
        Choose(
            Cards(
                (Either((InArchetype("Six Samurai"), InArchetype("Shien"))), OfKind(("effect",)), MONSTER),
                places=("monsters",),
            )
        ),
    ),
    action=Apply((Boost(Mention(target=True), ("atk",), 500),), until=THIS_TURN),
    punctuated=True,
)
