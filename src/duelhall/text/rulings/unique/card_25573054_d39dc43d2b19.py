# Transcendent Wings

from duelhall.effects.actions import SendToGrave, SpecialSummon
from duelhall.effects.selections import Choose, Several
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, Named, Showing
from duelhall.text.phrases import Ability

READING = Ability(
    cost=SendToGrave(
        Several(
            (
                Choose(
                    Cards(
                        (
                            Either(
                                (
                                    Fitting(Cards((Named("Winged Kuriboh"),))),
                                    Fitting(Cards((Showing("face-down"), Named("Winged Kuriboh")))),
                                )
                            ),
                        ),
                        places=FIELD,
                        whose="you",
                    )
                ),
                Choose(Cards(places=("hand",), whose="you"), count=2),
            )
        )
    ),
    action=SpecialSummon(Choose(Cards((Named("Winged Kuriboh LV10"),), places=("hand", "deck"), whose="you"))),
    punctuated=True,
)
