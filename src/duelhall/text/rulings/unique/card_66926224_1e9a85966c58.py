# The Law of the Normal

from duelhall.effects.actions import By, Destroy, Discard, Sequence, Step
from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Fitting, Non, OfKind, WithStat
from duelhall.text.phrases import THEY, Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Sequence(
        By("both", Discard(All(Cards(places=("hand",), whose=THEY)))),
        (
            Step(
                "and",
                Destroy(
                    All(
                        Cards(
                            (Non(Fitting(Cards((WithStat("level", "<=", 2), OfKind(("normal",)), MONSTER)))),),
                            places=FIELD,
                        )
                    )
                ),
            ),
        ),
    )
)
