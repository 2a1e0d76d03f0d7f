# Invader of the Throne

from duelhall.effects.actions import SwapControl
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    targets=(Choose(Cards((MONSTER,), places=("monsters",), whose="opponent")),),
    action=SwapControl(Mention(), This()),
    punctuated=True,
)
