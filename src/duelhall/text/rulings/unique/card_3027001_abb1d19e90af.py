# Fake Trap
from duelhall.effects.chains import Would
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, Non, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

_TRAPS = Cards((OfKind(("trap",)), Non(Among(This()))), ("spells",), "you")
_THREAT = On("activated", All(Cards((Would("destroy", _TRAPS),))), player="opponent")
READING = Ability(Lead(triggers=(_THREAT,), when=True, on_activation=True))
