# Tremendous Fire

from duelhall.effects.actions import Damage, Sequence, Step
from duelhall.text.phrases import Ability

READING = Ability(action=Sequence(Damage(1000), (Step("also", Damage(500, player="you")),)))
