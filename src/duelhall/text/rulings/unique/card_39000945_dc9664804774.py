# Reflection of Endymion

from duelhall.effects.actions import If, PlaceCounters, ToHand
from duelhall.effects.amounts import CountersOn
from duelhall.effects.conditions import Is
from duelhall.effects.selections import Choose, Targets, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, Holding, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import joined

_YOURS = Cards((Holding("Spell"), Non(Among(This()))), FIELD, "you")
_HANDED_ON = If(
    Is(Targets(1), Cards(places=("hand",))), PlaceCounters(This(), "Spell", CountersOn("Spell", Targets(1)))
)
READING = Ability(
    Lead(triggers=(On("summoned", This(), any_tag=("special",)),)),
    optional=True,
    targets=(Choose(Cards((), FIELD, "opponent")), Choose(_YOURS)),
    action=joined(ToHand(Targets()), "then", _HANDED_ON),
    punctuated=True,
)
