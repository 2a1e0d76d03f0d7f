# Legendary Jujitsu Master

from duelhall.effects.actions import ToDeck
from duelhall.effects.battle import BeganDamageStep
from duelhall.effects.conditions import Is
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("damage step ends", card=This(), other=All(Cards((MONSTER,)))),),
        conditions=(Is(This(), Cards((BeganDamageStep("defense"),))),),
    ),
    action=ToDeck(Mention(Cards((MONSTER,))), where="top"),
    punctuated=True,
)
