# Ekibyo Drakmord

from duelhall.effects.actions import By, Destroy, If
from duelhall.effects.conditions import And, Compare, During, Is
from duelhall.effects.selections import Equipped
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.effects.turns import Tallied, Tally
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import joined

_COUNTED = By("both", If(And((During((), "you"), Is(Equipped(), Cards(whose="you")))), Tally()))
READING = Standing(
    (
        Reaction(
            On("phase", tags=("end",)),
            joined(_COUNTED, "and if you do", If(Compare(Tallied(), "==", 2), Destroy(Equipped()))),
        ),
    )
)
