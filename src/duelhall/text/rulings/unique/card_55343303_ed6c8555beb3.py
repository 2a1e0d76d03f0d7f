# Icejade Cradle

from duelhall.effects.actions import ToHand
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Non, Sharing, Showing
from duelhall.text.phrases import Ability, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=ToHand(
        Yours(
            Choose(
                Cards(
                    (
                        InArchetype("Icejade"),
                        MONSTER,
                        Non(
                            Sharing(
                                "name",
                                All(Cards((Showing("face-up"),), places=("monsters", "spells", "grave"), whose="you")),
                            )
                        ),
                    ),
                    places=("deck",),
                    whose="you",
                )
            )
        )
    )
)
