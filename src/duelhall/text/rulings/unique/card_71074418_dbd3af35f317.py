# Witchcrafter Golem Aruru
from duelhall.effects.actions import SpecialSummon, ToHand
from duelhall.effects.selections import All, Choose, Targets
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype, OfKind, OfType
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rewriting import MONSTER, either, joined

_MAGE = All(Cards((OfType(("Spellcaster",)), MONSTER), ("monsters",), "you"))
_TRIGGERS = (On("activated", None, _MAGE, "opponent"), On("attack", None, _MAGE, "opponent", ("targeted",)))
_SPELL = Cards((InArchetype("Witchcrafter"), OfKind(("spell",))), ("grave",), "you")
_ARRIVAL = SpecialSummon(ThisIn(Cards(places=("hand",))))
READING = Ability(
    Lead(triggers=_TRIGGERS, when=True, quick=True),
    optional=True,
    targets=(Choose(either(Cards((), FIELD, "opponent"), _SPELL)),),
    action=joined(_ARRIVAL, "and if you do", ToHand(Targets())),
    punctuated=True,
)
