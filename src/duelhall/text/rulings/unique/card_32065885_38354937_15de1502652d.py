# Heartfelt Appeal; Locomotion R-Genex

from duelhall.effects.selections import Extreme
from duelhall.text.phrases import Amendment

READING = Amendment(Extreme)
