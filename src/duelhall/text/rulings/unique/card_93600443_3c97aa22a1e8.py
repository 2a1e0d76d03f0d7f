# Mask Change II

from duelhall.effects.actions import Discard, SendToGrave, Sequence, SpecialSummon, Step
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Sharing, Showing, WithStat
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Discard(Choose(Cards(places=("hand",), whose="you"))),
    targets=(
        Choose(Cards((Showing("face-up"), MONSTER, WithStat("level", ">=", 1)), places=("monsters",), whose="you")),
    ),
    action=Sequence(
        SendToGrave(Mention(), anywhere=True),
        (
            Step(
                "then",
                SpecialSummon(
                    Choose(
                        Cards(
                            (
                                InArchetype("Masked HERO"),
                                MONSTER,
                                Sharing("attribute", Mention(Cards((MONSTER,))), last_known=True),
                                WithStat(
                                    "level", ">", StatOf("level", Mention(Cards((MONSTER,))), last_known="on the field")
                                ),
                            ),
                            places=("extra",),
                            whose="you",
                        )
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
