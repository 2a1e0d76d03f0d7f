# Timegazer Magician; Stargazer Magician

from duelhall.effects.conditions import Exists, Not
from duelhall.effects.selections import This
from duelhall.effects.statics import SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Either, Fitting, InArchetype, InZone, Non
from duelhall.text.phrases import Standing

READING = Standing(
    (SetStat(This(), ("scale",), 4),),
    conditions=(
        Not(
            Exists(
                Cards(
                    (
                        Either(
                            (Fitting(Cards((InArchetype("Magician"),))), Fitting(Cards((InArchetype("Odd-Eyes"),))))
                        ),
                        InZone("pendulum"),
                        Non(Among(This())),
                    ),
                    places=("spells",),
                    whose="you",
                )
            )
        ),
    ),
)
