# Photon Leo

from duelhall.effects.actions import By, Draw, Sequence, Step, ToDeck
from duelhall.effects.bindings import CountFor
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import THEY, Ability, Lead, Touched

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("normal",)),), when=True),
    optional=True,
    action=Sequence(
        By("opponent", ToDeck(All(Cards(places=("hand",), whose=THEY)))),
        (Step("then", Draw(CountFor(Touched()), player="that player")),),
    ),
    punctuated=True,
)
