# Nobleman of Crossout

from duelhall.effects.actions import Banish, By, Destroy, If, Reveal, Sequence, Step
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, Sharing, Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((Showing("face-down"), MONSTER), places=("monsters",))),),
    action=Sequence(
        Destroy(Mention(target=True), banish=True),
        (
            Step(
                "then",
                If(
                    Is(Mention(), Cards((OfKind(("flip",)), MONSTER))),
                    By(
                        "both",
                        Sequence(
                            Banish(
                                All(
                                    Cards((Sharing("name", Mention(Cards((MONSTER,)))),), places=("deck",), whose="you")
                                )
                            ),
                            (Step("also", Reveal(All(Cards(places=("deck",), whose="you")))),),
                        ),
                    ),
                ),
            ),
        ),
    ),
    punctuated=True,
)
