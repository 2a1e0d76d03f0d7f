# Mask Change

from duelhall.effects.actions import SendToGrave, Sequence, SpecialSummon, Step
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Sharing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((InArchetype("HERO"), MONSTER), places=("monsters",), whose="you")),),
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
                                Sharing("attribute", Mention(Cards((MONSTER,)), done="sent"), last_known=True),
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
