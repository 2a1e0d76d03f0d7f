# Zolga

from duelhall.effects.actions import GainLP
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("moved", card=This(), other=All(Cards((MONSTER,))), tags=("tributed", "tribute", "normal")),)
    ),
    action=GainLP(2000),
    punctuated=True,
)
