# Dice Jar

from duelhall.effects.actions import Damage
from duelhall.text.phrases import Outcome

READING = Outcome((6,), Damage(6000, "you"), 6)
