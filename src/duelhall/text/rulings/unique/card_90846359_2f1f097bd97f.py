# Rivalry of Warlords

from duelhall.effects.zones import OneSortOnly
from duelhall.text.phrases import Standing

READING = Standing((OneSortOnly("both", "type"),))
