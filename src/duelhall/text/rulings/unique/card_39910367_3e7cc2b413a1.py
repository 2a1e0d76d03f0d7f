# Magical Citadel of Endymion

from duelhall.effects.counters import PaysInCounters
from duelhall.text.phrases import Standing

READING = Standing((PaysInCounters("Spell"),))
