# Delinquent Duo

from duelhall.effects.actions import By, Discard, If, PayLP, Sequence, Step
from duelhall.effects.conditions import Exists
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import THEY, Ability, Other

READING = Ability(
    cost=PayLP(1000),
    action=Sequence(
        By("opponent", Discard(Choose(Cards(places=("hand",), whose="you"), random=True))),
        (
            Step(
                "and",
                If(
                    Exists(Cards((Other(),), places=("hand",), whose=THEY)),
                    By("that player", Discard(Choose(Cards(places=("hand",), whose="you")))),
                ),
            ),
        ),
    ),
    punctuated=True,
)
