# Dice Jar

# The next sentence deals with a 6.
from duelhall.effects.actions import Chance, Damage
from duelhall.text.phrases import Amendment

READING = Amendment(Chance, (("outcomes", (None, *(Damage(500 * roll, "you") for roll in range(2, 6)), None)),))
