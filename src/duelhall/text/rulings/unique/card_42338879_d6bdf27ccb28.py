# Cockadoodledoo

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import Exists, Not
from duelhall.effects.script import Continuous, Procedure
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction, SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

_CAME = On("summoned", This(), This(), tags=("special",))
_LEVEL = Reaction(
    _CAME, Apply((SetStat(This(), ("level",), 3),)), Not(Exists(Cards((Non(Among(This())), MONSTER), ("monsters",))))
)
READING = Whole(
    (Procedure("", condition=Not(Exists(Cards((MONSTER,), ("monsters",))))), Continuous("", (_LEVEL,), ("monsters",)))
)
