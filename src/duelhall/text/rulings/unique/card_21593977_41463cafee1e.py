# Makyura the Destructor

from duelhall.effects.actions import Apply
from duelhall.effects.chains import EarlyTrap
from duelhall.effects.selections import This
from duelhall.effects.statics import THIS_TURN
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("moved", card=This(), origins=("monsters",), destinations=("grave",)),)),
    optional=True,
    action=Apply((EarlyTrap(True),), until=THIS_TURN),
    punctuated=True,
)
