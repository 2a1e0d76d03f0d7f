# Conduction Warrior Linear Magnum Plus Minus

from duelhall.effects.actions import SendToGrave
from duelhall.effects.script import Procedure, SummonLimit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Showing, WithStat
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

READING = Whole(
    (
        SummonLimit("", only_by=("procedure",), first=True),
        Procedure(
            "",
            cost=SendToGrave(
                Choose(
                    Cards(
                        (
                            InArchetype("Magnet Warrior"),
                            MONSTER,
                            WithStat("level", "<=", 4, original=True),
                            Either(
                                (
                                    Fitting(Cards(places=("hand",))),
                                    Fitting(
                                        Cards(
                                            (
                                                Either(
                                                    (
                                                        Fitting(Cards(places=("deck",))),
                                                        Fitting(Cards((Showing("face-up"),), places=FIELD)),
                                                    )
                                                ),
                                            ),
                                            places=("deck", "monsters", "spells"),
                                        )
                                    ),
                                )
                            ),
                        ),
                        places=("hand", "deck", "monsters"),
                        whose="you",
                    ),
                    count=2,
                )
            ),
        ),
    )
)
