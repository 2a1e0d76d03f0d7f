# Tellarknight Constellar Caduceus

from duelhall.effects.actions import ToHand
from duelhall.effects.group_rules import OneEach
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

_SORTS = (InArchetype("tellarknight"), InArchetype("Constellar"))
READING = Ability(
    Lead(triggers=(On("summoned", This(), any_tag=("xyz",)),)),
    optional=True,
    targets=(
        Choose(
            Cards((Either(_SORTS),), ("grave",), "you"), most=2, rules=(OneEach(tuple(Cards((it,)) for it in _SORTS)),)
        ),
    ),
    action=ToHand(Targets()),
    punctuated=True,
)
