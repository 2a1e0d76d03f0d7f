# Nobleman-Eater Bug, which targets without saying so

from duelhall.effects.actions import Destroy
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    targets=(Choose(Cards((MONSTER,), ("monsters",)), 2),),
    action=Destroy(Targets()),
    punctuated=True,
)
