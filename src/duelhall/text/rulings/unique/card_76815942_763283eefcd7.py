from duelhall.effects.actions import Apply
from duelhall.effects.amounts import CountersOn
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Boost
from duelhall.effects.summons import MadeOf, MadeWith
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, InArchetype, OfKind, Originally
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

# Lyrilusc - Independent Nightingale

_SONGBIRD = Cards((OfKind(("xyz",)), Originally(InArchetype("Lyrilusc"))), ("monsters",))
_SO_MADE = All(Cards((Among(This()), MadeWith(_SONGBIRD))))

READING = Ability(
    Lead(triggers=(On("summoned", _SO_MADE, tags=("fusion",)),)),
    optional=True,
    action=Apply((Boost(This(), ("level",), CountersOn(None, MadeOf(This(), _SONGBIRD))),)),
    punctuated=True,
)
