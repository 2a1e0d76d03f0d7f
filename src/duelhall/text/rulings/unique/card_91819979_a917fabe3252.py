# Magical Blast

from duelhall.effects.actions import Sequence, Step, ToHand
from duelhall.effects.conditions import Is
from duelhall.effects.selections import This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.effects.turns import GiveUpDraw
from duelhall.text.phrases import Ability, Lead, Yours

READING = Ability(
    lead=Lead(
        triggers=(On("before the draw", player="you"),), conditions=(Is(This(), Cards(places=("grave",), whose="you")),)
    ),
    optional=True,
    action=Sequence(GiveUpDraw(), (Step("and if you do", ToHand(Yours(This()))),)),
    punctuated=True,
)
