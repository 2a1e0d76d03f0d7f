# Cockadoodledoo

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import And, Exists, Not
from duelhall.effects.script import Continuous, Procedure
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction, SetStat
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

_THEIRS = Exists(Cards((MONSTER,), ("monsters",), "opponent"))
_CAME = On("summoned", This(), This(), tags=("special",))
_LEVEL = Reaction(_CAME, Apply((SetStat(This(), ("level",), 4),)), _THEIRS)
READING = Whole(
    (
        Procedure("", condition=And((_THEIRS, Not(Exists(Cards((), FIELD, "you")))))),
        Continuous("", (_LEVEL,), ("monsters",)),
    )
)
