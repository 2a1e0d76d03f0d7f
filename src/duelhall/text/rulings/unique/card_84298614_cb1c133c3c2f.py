# Powerful Rebirth

from duelhall.effects.statics import Boost
from duelhall.text.phrases import Mention, Standing

READING = Standing((Boost(Mention(), ("level",), 1), Boost(Mention(), ("atk", "def"), 100)))
