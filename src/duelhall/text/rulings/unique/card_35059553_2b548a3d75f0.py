# Kaiser Colosseum

from duelhall.effects.zones import NoMoreMonstersThanYou
from duelhall.text.phrases import Standing

READING = Standing((NoMoreMonstersThanYou(),))
