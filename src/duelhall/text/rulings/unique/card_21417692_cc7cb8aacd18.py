# Dark Elf

from duelhall.effects.actions import PayLP
from duelhall.effects.selections import This
from duelhall.effects.statics import AttackCost
from duelhall.text.phrases import Standing

READING = Standing((AttackCost(This(), PayLP(1000)),))
