# Inaba White Rabbit

from duelhall.effects.battle import AttacksDirectly
from duelhall.effects.selections import This
from duelhall.text.phrases import Standing

READING = Standing((AttacksDirectly(This()),))
