# Aqua Chorus

from duelhall.effects.selections import All
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import HasNamesake
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Boost(
            All(Cards((MONSTER, HasNamesake(Cards((MONSTER,), places=("monsters",)))), places=("monsters",))),
            ("atk", "def"),
            500,
        ),
    )
)
