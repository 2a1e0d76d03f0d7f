# Necrovalley

from duelhall.effects.actions import NegateEffect
from duelhall.effects.chains import BeforeResolving, Would
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    (
        BeforeResolving(
            On("activated", card=All(Cards((Would("take from the grave", cards=Cards(places=("grave",))),)))),
            NegateEffect(),
        ),
    )
)
