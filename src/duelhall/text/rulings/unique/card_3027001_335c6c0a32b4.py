# Fake Trap
from duelhall.effects.actions import Apply, Destroy, Reveal
from duelhall.effects.bindings import GIVEN
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Replace, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import joined

_TRAPS = All(Cards((OfKind(("trap",)), Non(Among(This()))), ("spells",), "you"))
_FALL = On("moved", _TRAPS, player="opponent", tags=("destroyed", "by effect"))
READING = Ability(action=Apply((Replace(_FALL, joined(Reveal(GIVEN), "also", Destroy(This()))),), Until("chain")))
