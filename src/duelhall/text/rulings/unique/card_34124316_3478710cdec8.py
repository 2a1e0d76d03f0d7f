# Cyber Jar

from duelhall.effects.actions import Reveal
from duelhall.text.phrases import Amendment

READING = Amendment(Reveal)
