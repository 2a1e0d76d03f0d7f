# Mausoleum of the Emperor

from duelhall.effects.actions import NormalSummon
from duelhall.text.phrases import Amendment

READING = Amendment(NormalSummon, sets=(("spends", True),))
