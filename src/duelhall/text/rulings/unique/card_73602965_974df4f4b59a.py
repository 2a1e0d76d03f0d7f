# Arias the Labrynth Butler

from duelhall.effects.actions import SpecialSummon
from duelhall.effects.chains import Answering
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Named, Non, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rulings.unique import OWN_NAME

_OURS = Cards(
    (Either((Fitting(Cards((OfKind(("normal",)), OfKind(("trap",))))), InArchetype("Labrynth"))), Non(Named(OWN_NAME)))
)
_ANSWER = On("activated", All(Cards((Answering((On("activated", All(_OURS), player="you"),)),))), player="opponent")
READING = Ability(
    Lead(triggers=(_ANSWER,), when=True, quick=True),
    optional=True,
    action=SpecialSummon(ThisIn(Cards((), ("grave",), "you"))),
    punctuated=True,
)
