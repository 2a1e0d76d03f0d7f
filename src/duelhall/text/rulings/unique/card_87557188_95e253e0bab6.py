# The Stern Mystic

from duelhall.effects.actions import Reveal
from duelhall.effects.selections import All, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    action=Reveal(All(Cards((Showing("face-down"),), places=FIELD))),
    punctuated=True,
)
