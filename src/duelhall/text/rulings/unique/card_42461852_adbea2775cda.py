# Cynet Storm

from duelhall.effects.actions import If, Reveal, SpecialSummon
from duelhall.effects.amounts import EventAmount
from duelhall.effects.conditions import Compare, Is
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind, OfType, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Touched
from duelhall.text.rewriting import joined

_TURNED_UP = Reveal(Choose(Cards((Showing("face-down"),), ("extra",), "you"), random=True))
_FITS = Is(Touched(), Cards((OfType(("Cyberse",)), OfKind(("link",)))))
READING = Ability(
    Lead((Limit("chain"),), (On("damage", player="you"),), conditions=(Compare(EventAmount(), ">=", 2000),)),
    optional=True,
    action=joined(_TURNED_UP, "and if you do", If(_FITS, SpecialSummon(Touched()))),
    punctuated=True,
)
