# Balloon Lizard

from duelhall.effects.actions import By, Damage
from duelhall.effects.amounts import CountersOn, Times
from duelhall.effects.selections import This
from duelhall.effects.triggers import On
from duelhall.text.phrases import EVENTS_PLAYER, Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("moved", card=This(), tags=("destroyed",)),), when=True),
    action=By(EVENTS_PLAYER, Damage(Times(CountersOn("Plain", This()), 400), player="you")),
)
