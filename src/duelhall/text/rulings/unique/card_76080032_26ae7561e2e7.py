# ZW - Unicorn Spear

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All, Equipped, Foe
from duelhall.effects.statics import Negate, Reaction, Until
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing(
    (
        Reaction(
            On("attack", card=Equipped(), other=All(Cards((MONSTER,), whose="opponent"))),
            Apply((Negate(Foe(Equipped())),), until=Until("battle")),
        ),
        Reaction(
            On("attack", card=All(Cards((MONSTER,), whose="opponent")), other=Equipped()),
            Apply((Negate(Foe(Equipped())),), until=Until("battle")),
        ),
    )
)
