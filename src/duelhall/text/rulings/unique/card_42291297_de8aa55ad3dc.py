# Flower Cardian Lightshower

# This effect is not due again until then.
from duelhall.effects.actions import Apply
from duelhall.effects.selections import This
from duelhall.effects.statics import Negate, Until
from duelhall.text.phrases import Ability

READING = Ability(action=Apply((Negate(This()),), Until("standby", "opponent", next=True)))
