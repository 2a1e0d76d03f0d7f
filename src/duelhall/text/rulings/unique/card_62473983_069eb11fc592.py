# Gravekeeper's Chief

from duelhall.effects.chains import Sheltered
from duelhall.text.phrases import Standing

READING = Standing((Sheltered("Necrovalley"),))
