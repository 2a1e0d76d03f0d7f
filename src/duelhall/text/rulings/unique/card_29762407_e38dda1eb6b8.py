# Temple of the Kings

from duelhall.effects.chains import EarlyTrap
from duelhall.text.phrases import Standing

READING = Standing((EarlyTrap(False),))
