# Bombardment Beetle

from duelhall.effects.actions import Reveal
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import MonsterCard, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("flipped", card=This()),)),
    action=Reveal(
        Choose(Cards((Showing("face-down"), Showing("defense"), MonsterCard()), places=FIELD, whose="opponent")),
        look=True,
    ),
    punctuated=True,
)
