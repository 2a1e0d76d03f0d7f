# Familiar-Possessed - Hiita; Familiar-Possessed - Wynn; Familiar-Possessed - Aussa; Familiar-Possessed - Eria

from duelhall.effects.battle import Piercing
from duelhall.effects.summons import ThisWay
from duelhall.effects.terms import FIELD, Cards
from duelhall.text.phrases import Standing, ThisIn

READING = Standing((Piercing(ThisIn(Cards((ThisWay(),), places=FIELD))),))
