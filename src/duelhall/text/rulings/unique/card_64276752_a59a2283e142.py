# Arc Rebellion Xyz Dragon
from duelhall.effects.actions import Apply, Detach, If
from duelhall.effects.amounts import StatOf
from duelhall.effects.conditions import Exists, Is
from duelhall.effects.selections import All, MaterialsOf, This
from duelhall.effects.statics import Boost, Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, OfAttribute, OfKind, Showing
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER, joined

_OTHERS = Cards((Showing("face-up"), Non(Among(This())), MONSTER), ("monsters",))
_DARK_XYZ = Cards((OfAttribute(("DARK",)), OfKind(("xyz",)), MONSTER))
_GAIN = Apply((Boost(This(), ("atk",), StatOf("atk", All(_OTHERS), original=True)),))
READING = Ability(
    Lead(conditions=(Exists(_OTHERS),)),
    optional=True,
    cost=Detach(This()),
    action=joined(_GAIN, "then", If(Is(MaterialsOf(This()), _DARK_XYZ), Apply((Negate(All(_OTHERS)),)))),
    punctuated=True,
)
