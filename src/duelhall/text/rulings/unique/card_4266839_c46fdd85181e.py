# Kiseitai

from duelhall.effects.actions import Equip
from duelhall.effects.battle import BeganDamageStep
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, Battler, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On(
                "before damage calculation",
                card=This(),
                other=All(Cards((MONSTER,), whose="opponent")),
                tags=("attacked",),
            ),
        ),
        conditions=(Is(This(), Cards((BeganDamageStep("face-down"),))),),
    ),
    action=Equip(This(), Battler("attacker")),
    punctuated=True,
)
