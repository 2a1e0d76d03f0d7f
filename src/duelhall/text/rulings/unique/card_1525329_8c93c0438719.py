# The Hunter with 7 Weapons

from duelhall.effects.conditions import During
from duelhall.effects.declaring import AsDeclared
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Battling, Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (Boost(This(), ("atk",), 1000),),
    conditions=(During(("damage calculation",)), Battling(This(), "either", foe=All(Cards((AsDeclared(), MONSTER))))),
)
