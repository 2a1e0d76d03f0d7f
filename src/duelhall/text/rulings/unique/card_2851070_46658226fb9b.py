# Reflect Bounder

from duelhall.effects.actions import Destroy
from duelhall.effects.chains import PreviousEffectUsed
from duelhall.effects.selections import This
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("after damage calculation", card=This()),), conditions=(PreviousEffectUsed(),)),
    action=Destroy(This()),
    punctuated=True,
)
