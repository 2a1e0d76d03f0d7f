# Sasuke Samurai #4

from duelhall.effects.actions import Chance
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Battling, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(conditions=(Battling(This(), "either", foe=All(Cards((MONSTER,)))),), moment="before damage calculation"),
    action=Chance(2, outcomes=(None, None), called=True),
)
