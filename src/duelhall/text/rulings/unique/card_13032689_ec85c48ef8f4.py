# Xyz Unit

from duelhall.effects.equips import CountsAsMaterial
from duelhall.text.phrases import Standing

READING = Standing((CountsAsMaterial(),))
