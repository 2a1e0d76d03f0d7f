# Scrap-Iron Sacred Statue

from duelhall.effects.actions import ChangePosition, Later, Sequence, SpecialSummon, Step, ToDeck
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, OfKind, OfType, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(
        Choose(
            Cards(
                (
                    Either((WithStat("level", "==", 7), WithStat("level", "==", 8))),
                    OfType(("Dragon",)),
                    OfKind(("synchro",)),
                    MONSTER,
                ),
                places=("grave", "banished"),
                whose="you",
            )
        ),
    ),
    action=Sequence(
        SpecialSummon(Mention()),
        (
            Step("and if you do", Later(On("phase", tags=("end",)), ToDeck(Mention()))),
            Step("after that", ChangePosition(This(), "set")),
        ),
    ),
    punctuated=True,
)
