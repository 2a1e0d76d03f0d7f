# Dice Jar

from duelhall.effects.actions import Chance
from duelhall.text.phrases import Amendment

READING = Amendment(Chance)
