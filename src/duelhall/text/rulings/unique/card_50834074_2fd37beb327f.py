# Kaitoptera

from duelhall.effects.amounts import Count
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import All, Each, This
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Non, OfAttribute, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (Prohibit(On("attack", All(Cards((Non(OfAttribute(("WIND",))), MONSTER), whose="opponent")), Each()), This()),),
    (
        Compare(
            Count(All(Cards((Showing("face-up"), Non(OfAttribute(("WIND",))), MONSTER), ("monsters",), "opponent"))),
            ">=",
            2,
        ),
    ),
)
