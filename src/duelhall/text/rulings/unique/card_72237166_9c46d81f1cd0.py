# Samsara Kaiser

from duelhall.effects.actions import ToHand
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("moved", card=This(), other=All(Cards((MONSTER,))), tags=("tributed", "tribute", "normal")),),
        when=True,
    ),
    action=ToHand(Yours(This())),
)
