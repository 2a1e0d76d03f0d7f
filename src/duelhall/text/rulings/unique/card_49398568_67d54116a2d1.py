# Serial Spell
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

_SPELL = On("activated", All(Cards((OfKind(("normal",)), OfKind(("spell",))))), player="you", tags=("card",))
READING = Ability(Lead(triggers=(_SPELL,), when=True, on_activation=True))
