# Snowdrop the Rikka Fairy

from duelhall.effects.actions import Apply, Sequence, SpecialSummon, Step, Tribute
from duelhall.effects.selections import All, Choose, Several
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, Non, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Other, ThisIn
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Tribute(Choose(Cards((OfType(("Plant",)), MONSTER), places=("monsters",), whose="you"))),
    action=Sequence(
        SpecialSummon(
            Several(
                (
                    ThisIn(Cards(places=("hand",), whose="you")),
                    Choose(Cards((Other(), OfType(("Plant",)), MONSTER), places=("hand",), whose="you")),
                )
            )
        ),
        (
            Step(
                "also",
                Apply(
                    (
                        Prohibit(
                            On(
                                "summoned",
                                card=All(Cards((Non(Fitting(Cards((OfType(("Plant",)), MONSTER)))),))),
                                player="you",
                                tags=("special",),
                            )
                        ),
                    ),
                    until=THIS_TURN,
                ),
            ),
        ),
    ),
    punctuated=True,
)
