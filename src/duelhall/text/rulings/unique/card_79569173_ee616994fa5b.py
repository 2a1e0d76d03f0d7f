# Seismic Shockwave

from duelhall.effects.actions import ToHand
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("moved", card=This(), other=This(), tags=("destroyed",)),)),
    optional=True,
    targets=(Choose(Cards((OfType(("Dinosaur",)), MONSTER), places=("grave",), whose="you")),),
    action=ToHand(Yours(Mention(target=True))),
    punctuated=True,
)
