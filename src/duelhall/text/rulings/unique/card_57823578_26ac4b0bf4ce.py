# Simorgh Sky Battle
from duelhall.effects.patterns import IS_ATTACKED
from duelhall.effects.selections import All, Each, Extreme
from duelhall.effects.statics import Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing
from duelhall.text.rewriting import MONSTER, merge

_BIRDS = Cards((OfType(("Winged Beast",)), MONSTER), ("monsters",), "you")
_LESSER = All(merge(_BIRDS, Cards((Non(Among(Extreme(_BIRDS, "atk", highest=True, every=True))),))))
_AIMS = (On("targeted", Each(), All(Cards(whose="opponent"))), IS_ATTACKED)
READING = Standing(tuple(Prohibit(on, _LESSER) for on in _AIMS))
