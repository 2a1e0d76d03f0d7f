# Pitch-Black Power Stone

from duelhall.effects.actions import PlaceCounters
from duelhall.effects.selections import This
from duelhall.text.phrases import Ability, Lead

READING = Ability(lead=Lead(on_activation=True), cost=PlaceCounters(This(), "Spell", count=3), punctuated=True)
