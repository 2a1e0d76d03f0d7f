# Rite of Spirit

from duelhall.effects.chains import Unstoppable
from duelhall.text.phrases import Whole

READING = Whole((Unstoppable("", by="Necrovalley"),))
