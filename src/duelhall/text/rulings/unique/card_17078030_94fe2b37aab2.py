# Wall of Revealing Light

from duelhall.effects.actions import PayLP
from duelhall.text.phrases import Ability, Lead

READING = Ability(lead=Lead(on_activation=True), cost=PayLP(1000, in_steps=True), punctuated=True)
