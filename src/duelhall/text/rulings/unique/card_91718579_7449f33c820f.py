# Gogogo Aristera & Dexia

from duelhall.effects.summons import Inherited, MadeWith
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, InArchetype, Non, OfKind
from duelhall.text.phrases import Granting
from duelhall.text.rewriting import MONSTER

READING = Granting(
    Inherited(
        Cards(
            (OfKind(("xyz",)), MONSTER, Non(MadeWith(Cards((Non(Fitting(Cards((InArchetype("Gogogo"), MONSTER)))),)))))
        )
    )
)
