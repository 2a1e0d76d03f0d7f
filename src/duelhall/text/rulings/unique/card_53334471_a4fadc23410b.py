# Gozen Match

from duelhall.effects.zones import OneSortOnly
from duelhall.text.phrases import Standing

READING = Standing((OneSortOnly("both", "attribute"),))
