# Cat's Ear Tribe

from duelhall.effects.conditions import During
from duelhall.effects.selections import All, Foe, This
from duelhall.effects.statics import SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Fitting
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        SetStat(
            All(
                Cards(
                    (MONSTER, Among(Foe(This())), Fitting(Cards(whose="turn player"))),
                    places=("monsters",),
                    whose="opponent",
                )
            ),
            ("atk",),
            200,
            original=True,
        ),
    ),
    conditions=(During(("damage step",)),),
)
