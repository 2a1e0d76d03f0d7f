# Simorgh, Bird of Divinity
from duelhall.effects.actions import Damage
from duelhall.text.phrases import Amendment

# The reading of the sentence before it takes this in.
READING = Amendment(Damage)
