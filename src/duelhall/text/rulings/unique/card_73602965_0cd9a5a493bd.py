# Arias the Labrynth Butler

from duelhall.effects.actions import SetCard
from duelhall.text.phrases import Amendment

READING = Amendment(SetCard, (("usable_at_once", True),))
