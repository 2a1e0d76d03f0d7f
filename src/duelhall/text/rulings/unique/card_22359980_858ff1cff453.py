# Mirror Wall

from duelhall.effects.amounts import Half, StatOf
from duelhall.effects.battle import HasAttacked
from duelhall.effects.selections import All, Each
from duelhall.effects.statics import SetStat
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        SetStat(
            All(Cards((MONSTER, HasAttacked(under_this=True)), places=("monsters",), whose="opponent")),
            ("atk",),
            Half(StatOf("atk", Each())),
        ),
    )
)
