# Crimson Nova the Dark Cubic Lord
from duelhall.effects.selections import All, Each, This
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER

_WEAKER = Cards((MONSTER, Non(Among(This())), WithStat("atk", "<=", 3000, original=True)))
READING = Standing((Prohibit(On("affected", Each(), All(_WEAKER), tags=("activated",)), This()),))
