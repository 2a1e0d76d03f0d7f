# Dimensional Barrier

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Negate, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Declare("type of card", among=("Ritual", "Fusion", "Synchro", "Xyz", "Pendulum")),
    action=Sequence(
        Apply(
            (Prohibit(On("summoned", card=All(Cards((MONSTER, AsDeclared()))), tags=("special",))),), until=THIS_TURN
        ),
        (
            Step(
                "also",
                Apply(
                    (Negate(All(Cards((MONSTER, AsDeclared()), places=("monsters",))), ongoing=True),), until=THIS_TURN
                ),
            ),
        ),
    ),
    punctuated=True,
)
