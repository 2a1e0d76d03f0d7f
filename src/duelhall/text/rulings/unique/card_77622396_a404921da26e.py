# Reverse Trap

from duelhall.effects.actions import Apply
from duelhall.effects.statics import THIS_TURN, BoostsReversed
from duelhall.text.phrases import Ability

READING = Ability(action=Apply((BoostsReversed(),), until=THIS_TURN))
