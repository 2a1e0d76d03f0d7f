# Buster Gundil the Cubic Behemoth

from duelhall.effects.selections import This
from duelhall.effects.statics import Attacks
from duelhall.text.phrases import Standing

READING = Standing((Attacks(This(), 3),))
