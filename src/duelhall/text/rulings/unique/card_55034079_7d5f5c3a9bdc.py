# Link Turret
from duelhall.effects.selections import All
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, Non, OfAttribute, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Rider
from duelhall.text.rewriting import MONSTER

_OTHERS = All(Cards((Non(Fitting(Cards((OfAttribute(("DARK",)), OfKind(("link",)), MONSTER)))),)))
READING = Rider("last", oaths=(Prohibit(On("summoned", _OTHERS, player="you", tags=("special",), origins=("extra",))),))
