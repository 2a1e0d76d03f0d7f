# Ryu-Ge End

from duelhall.effects.actions import Destroy, ToDeck
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, OfKind, Showing
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            Exists(
                Cards(
                    (
                        InArchetype("Ryu-Ge"),
                        OfKind(("pendulum",)),
                        MONSTER,
                        Either(
                            (Fitting(Cards(places=FIELD)), Fitting(Cards((Showing("face-up"),), places=("extra",))))
                        ),
                    ),
                    places=("monsters", "extra"),
                    whose="you",
                )
            ),
        )
    ),
    optional=True,
    cost=ToDeck(
        Choose(Cards((InArchetype("Ryu-Ge"), MONSTER), places=("hand", "grave", "banished"), whose="you"), count=2)
    ),
    targets=(Choose(Cards((MONSTER,), places=("monsters",))),),
    action=Destroy(Mention()),
    punctuated=True,
)
