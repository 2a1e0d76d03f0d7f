# Hyper Hammerhead

from duelhall.effects.actions import ToHand
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Battling, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(Battling(This(), "either", foe=All(Cards((MONSTER,), places=("monsters",), whose="opponent"))),),
        moment="damage step ends",
    ),
    action=ToHand(Mention(Cards((MONSTER,), whose="opponent"))),
    punctuated=True,
)
