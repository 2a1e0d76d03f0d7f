# Radiant Vouirescence

from duelhall.effects.actions import Apply
from duelhall.effects.conditions import Is
from duelhall.effects.script import Limit
from duelhall.effects.selections import This
from duelhall.effects.statics import THIS_TURN, Become
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead, ThisIn

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(Is(This(), Cards(places=("grave",), whose="you")),)),
    optional=True,
    action=Apply((Become(ThisIn(Cards(places=("grave",))), attribute="DARK"),), until=THIS_TURN),
    punctuated=True,
)
