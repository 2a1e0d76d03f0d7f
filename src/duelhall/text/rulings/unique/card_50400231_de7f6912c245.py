# Satellite Cannon

from duelhall.effects.battle import LoseOwnGains
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing((Reaction(On("after damage calculation", card=This(), tags=("attacking",)), LoseOwnGains()),))
