# Bubble Illusion

from duelhall.effects.actions import Apply, May
from duelhall.effects.chains import EarlyTrap
from duelhall.effects.statics import THIS_TURN
from duelhall.text.phrases import Ability

READING = Ability(action=May(Apply((EarlyTrap(True),), until=THIS_TURN)))
