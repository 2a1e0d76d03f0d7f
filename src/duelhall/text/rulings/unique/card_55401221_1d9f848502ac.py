# Batteryman D

from duelhall.effects.patterns import IS_ATTACKED
from duelhall.effects.selections import All
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named, Non, OfType
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Standing(
    (
        Prohibit(
            IS_ATTACKED,
            cards=All(Cards((OfType(("Thunder",)), MONSTER, Non(Named(OWN_NAME))), places=("monsters",), whose="you")),
        ),
    )
)
