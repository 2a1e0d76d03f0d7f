# Light of Intervention

from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

READING = Standing((Prohibit(On("set", card=All(Cards((MONSTER,))))),), conditions=(Is(This(), Cards(places=FIELD)),))
