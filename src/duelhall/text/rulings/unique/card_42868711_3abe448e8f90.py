# Gora Turtle of Illusion

from duelhall.effects.actions import NegateEffect
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.selections import All, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, OfKind, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing(
    (
        BeforeResolving(
            On(
                "activated",
                card=All(Cards((OfKind(("spell", "trap")),))),
                other=All(Cards((Among(This()), Showing("face-up")), places=FIELD)),
                player="opponent",
            ),
            NegateEffect(),
        ),
    )
)
