# Light and Darkness Dragon

from duelhall.effects.actions import Apply, NegateActivation
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, WithStat
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER, joined

_ABLE = Cards((Among(This()), WithStat("atk", ">=", 500), WithStat("def", ">=", 500)), ("monsters",))
_PRICE = Apply((Boost(All(_ABLE), ("atk", "def"), 500, loses=True),))
_ACTIVATIONS = (On("activated", tags=("card",)), On("activated", All(Cards((MONSTER,)))))
READING = Ability(
    Lead((Limit("chain"),), _ACTIVATIONS, when=True, quick=True),
    action=joined(_PRICE, "and", NegateActivation()),
    punctuated=True,
)
