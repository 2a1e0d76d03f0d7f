# Nobleman of Extermination

from duelhall.effects.actions import Banish, By, Destroy, If, Reveal, Sequence, Step
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, Sharing, Showing
from duelhall.text.phrases import Ability, Mention

READING = Ability(
    targets=(Choose(Cards((Showing("face-down"), OfKind(("spell", "trap"))), places=("spells",))),),
    action=Sequence(
        Destroy(Mention(target=True), banish=True),
        (
            Step(
                "then",
                If(
                    Is(Mention(), Cards((OfKind(("trap",)),))),
                    By(
                        "both",
                        Sequence(
                            Banish(All(Cards((Sharing("name", Mention(Cards())),), places=("deck",), whose="you"))),
                            (Step("also", Reveal(All(Cards(places=("deck",), whose="you")))),),
                        ),
                    ),
                ),
            ),
        ),
    ),
    punctuated=True,
)
