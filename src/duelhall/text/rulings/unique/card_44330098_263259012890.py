# Gorz the Emissary of Darkness

from duelhall.effects.actions import If, SpecialSummon
from duelhall.effects.amounts import EventAmount
from duelhall.effects.chains import SetOffBy
from duelhall.effects.conditions import Is
from duelhall.effects.remembering import Remember
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn
from duelhall.text.rewriting import joined

_BY_BATTLE = Is(This(), Cards((SetOffBy(On("damage", tags=("by battle",))),)))
_NOTED = If(_BY_BATTLE, Remember("battle damage", EventAmount()), Remember("effect damage", EventAmount()))
READING = Ability(
    Lead(triggers=(On("damage", All(Cards(whose="opponent")), player="you"),), when=True),
    optional=True,
    action=joined(SpecialSummon(ThisIn(Cards((), ("hand",), "you"))), "and if you do", _NOTED),
    punctuated=True,
)
