# Prohibition

from duelhall.effects.declaring import AsDeclared
from duelhall.effects.selections import All
from duelhall.effects.statics import Negate, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Originally
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import PUBLIC, changed

_NAMED = Cards((Originally(AsDeclared()),))
_USES = (
    *(On(kind, All(_NAMED)) for kind in ("activated", "summoned", "set", "placed", "attack")),
    On("position changed", All(_NAMED), tags=("manual",)),
    On("moved", All(_NAMED), tags=("material",), any_tag=("ritual", "fusion", "synchro", "xyz", "link")),
)
READING = Standing((*map(Prohibit, _USES), Negate(All(changed(_NAMED, places=("hand", *PUBLIC))))))
