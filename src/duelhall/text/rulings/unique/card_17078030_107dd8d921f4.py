# Wall of Revealing Light

from duelhall.effects.amounts import PaidForThis
from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import All
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import WithStat
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Prohibit(
            ATTACKS,
            cards=All(Cards((MONSTER, WithStat("atk", "<=", PaidForThis())), places=("monsters",), whose="opponent")),
        ),
    )
)
