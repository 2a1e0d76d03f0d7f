# Different Dimension Gate

from duelhall.effects.banishing import BanishedByThis, ReturnToField
from duelhall.effects.selections import This
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("moved", card=This(), tags=("destroyed",), destinations=("grave",)),), when=True),
    action=ReturnToField(BanishedByThis()),
    punctuated=True,
)
