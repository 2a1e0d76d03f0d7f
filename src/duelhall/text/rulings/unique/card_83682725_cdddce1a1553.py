# Tail Swipe

from duelhall.effects.actions import If, Select, Sequence, Step, ToHand
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import Is
from duelhall.effects.selections import Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, OfType, Showing, WithStat
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(
        Choose(Cards((WithStat("level", ">=", 5), OfType(("Dinosaur",)), MONSTER), places=("monsters",), whose="you")),
    ),
    action=If(
        Is(Mention(Cards((OfType(("Dinosaur",)), MONSTER))), Cards((Showing("face-up"),), places=FIELD)),
        Sequence(
            Select(
                Choose(
                    Cards(
                        (
                            MONSTER,
                            Either(
                                (
                                    Fitting(Cards((WithStat("level", "<", StatOf("level", Mention())),))),
                                    Showing("face-down"),
                                )
                            ),
                        ),
                        places=("monsters",),
                        whose="opponent",
                    ),
                    most=2,
                )
            ),
            (Step("and", ToHand(Mention(target=True))),),
        ),
    ),
    punctuated=True,
)
