# Droll & Lock Bird

from duelhall.effects.actions import Apply, SendToGrave
from duelhall.effects.conditions import During, Not
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, ThisIn

READING = Ability(
    lead=Lead(
        triggers=(On("moved", card=All(Cards(whose="opponent")), origins=("deck",), destinations=("hand",)),),
        conditions=(Not(During(("draw",))),),
        quick=True,
    ),
    optional=True,
    cost=SendToGrave(ThisIn(Cards(places=("hand",), whose="you"))),
    action=Apply(
        (Prohibit(On("moved", tags=("by effect",), origins=("deck",), destinations=("hand",))),), until=THIS_TURN
    ),
    punctuated=True,
)
