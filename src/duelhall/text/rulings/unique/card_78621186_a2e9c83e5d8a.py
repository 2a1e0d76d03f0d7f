# Battleguard Howling
from duelhall.effects.actions import Damage, ToHand
from duelhall.effects.amounts import StatOf
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER, joined

_WARRIOR = All(Cards((OfType(("Warrior",)), MONSTER), ("monsters",), "you"))
_TRIGGERS = (
    On("attack", other=_WARRIOR, tags=("targeted",)),
    On("activated", All(Cards((MONSTER,))), _WARRIOR, "opponent"),
)
_TARGET = Mention(target=True)
READING = Ability(
    Lead(triggers=_TRIGGERS, when=True),
    targets=(Choose(Cards((Showing("face-up"), MONSTER), ("monsters",), "opponent")),),
    action=joined(Damage(StatOf("atk", _TARGET, original=True)), "and if you do", ToHand(_TARGET)),
    punctuated=True,
)
