# De-Spell

from duelhall.effects.actions import Destroy
from duelhall.text.phrases import Amendment

READING = Amendment(Destroy, meaning="reveal")
