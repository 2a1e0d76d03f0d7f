# Marshmallon

from duelhall.effects.actions import Damage
from duelhall.effects.battle import BeganDamageStep
from duelhall.effects.conditions import Is
from duelhall.effects.selections import This
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Battling, Lead

READING = Ability(
    lead=Lead(
        conditions=(Battling(This(), "attacked"), Is(This(), Cards((BeganDamageStep("face-down"),)))),
        moment="after damage calculation",
    ),
    action=Damage(1000, player="turn player"),
    punctuated=True,
)
