# Brain Jacker

from duelhall.effects.actions import Equip
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    action=Equip(This(), Choose(Cards((MONSTER,), places=("monsters",), whose="opponent"))),
    punctuated=True,
)
