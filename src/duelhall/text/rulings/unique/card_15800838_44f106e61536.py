# Mind Crush

from duelhall.effects.actions import By, Discard, If
from duelhall.effects.conditions import Exists
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability

READING = Ability(
    cost=Declare("card name"),
    action=If(
        Exists(Cards((AsDeclared(),), places=("hand",), whose="opponent")),
        By("that player", Discard(All(Cards((AsDeclared(),), places=("hand",), whose="you")))),
        otherwise=Discard(Choose(Cards(places=("hand",), whose="you"), random=True)),
    ),
    punctuated=True,
)
