# Pixie Knight

from duelhall.effects.actions import ToDeck
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("moved", card=This(), tags=("by battle",), destinations=("grave",)),), when=True),
    action=ToDeck(
        Choose(Cards((OfKind(("spell",)),), places=("grave",), whose="you"), chooser="opponent"), where="top"
    ),
)
