# Pitch-Black Power Stone

from duelhall.effects.amounts import CountersOn
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import This
from duelhall.effects.statics import SelfDestruct
from duelhall.text.phrases import Standing

READING = Standing((SelfDestruct(Compare(CountersOn("Spell", This()), "==", 0)),))
