# Dice Jar

from duelhall.effects.actions import Chance
from duelhall.effects.selections import This
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(Lead(triggers=(On("flipped", This()),)), action=Chance(6, against="opponent"), punctuated=True)
