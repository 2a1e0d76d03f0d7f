# Snipe Hunter

from duelhall.effects.actions import Chance, Destroy, Discard, If, Sequence, Step
from duelhall.effects.conditions import Compare, Not, Or
from duelhall.effects.selections import Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.text.phrases import Ability, Mention, ThatAmount

READING = Ability(
    optional=True,
    cost=Discard(Choose(Cards(places=("hand",), whose="you"))),
    targets=(Choose(Cards(places=FIELD)),),
    action=Sequence(
        Chance(6),
        (
            Step(
                "and",
                If(
                    Not(Or((Compare(ThatAmount(sort="result"), "==", 1), Compare(ThatAmount(sort="result"), "==", 6)))),
                    Destroy(Mention(target=True)),
                ),
            ),
        ),
    ),
    punctuated=True,
)
