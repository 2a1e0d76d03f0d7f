# Chaos Command Magician

from duelhall.effects.actions import NegateEffect
from duelhall.effects.chains import BeforeResolving, SoleTarget
from duelhall.effects.selections import All, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        BeforeResolving(
            On("activated", card=All(Cards((MONSTER,))), other=All(Cards((Among(This()), SoleTarget()), places=FIELD))),
            NegateEffect(),
        ),
    )
)
