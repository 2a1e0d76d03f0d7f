# Voltanis the Adjudicator

from duelhall.effects.actions import SpecialSummon, Tribute
from duelhall.effects.amounts import Count
from duelhall.effects.remembering import Remember
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfKind, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, ThisIn
from duelhall.text.rewriting import MONSTER, PUBLIC, joined

_FAIRIES = Count(All(Cards((Among(Mention(plural=True, done="tributed")), OfType(("Fairy",))), (*PUBLIC, "extra"))))
READING = Ability(
    Lead(
        triggers=(On("resolved", All(Cards((OfKind(("counter",)), OfKind(("trap",))))), player="you", tags=("card",)),)
    ),
    optional=True,
    cost=Tribute(All(Cards((MONSTER,), ("monsters",), "you"))),
    action=joined(
        SpecialSummon(ThisIn(Cards((), ("hand",), "you"))), "and if you do", Remember("Fairies Tributed", _FAIRIES)
    ),
    punctuated=True,
)
