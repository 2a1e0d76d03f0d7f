# Curse of Darkness

from duelhall.effects.actions import By, Damage
from duelhall.effects.selections import All
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import EVENTS_PLAYER, Standing

READING = Standing(
    (
        Reaction(
            On("resolved", card=All(Cards((OfKind(("spell",)),))), tags=("card",)),
            By(EVENTS_PLAYER, Damage(1000, player="you")),
        ),
    )
)
