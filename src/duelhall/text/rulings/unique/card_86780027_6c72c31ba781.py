# Solidarity

from duelhall.effects.selections import All
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfTheOnlyType
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Boost(
            All(
                Cards(
                    (MONSTER, OfTheOnlyType(Cards((MONSTER,), places=("grave",), whose="you"))),
                    places=("monsters",),
                    whose="you",
                )
            ),
            ("atk",),
            800,
        ),
    )
)
