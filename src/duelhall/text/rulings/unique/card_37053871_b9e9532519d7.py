# Astral Barrier

from duelhall.effects.battle import RedirectAttack
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Battling, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        conditions=(
            Battling(
                All(Cards((MONSTER,), whose="opponent")),
                "attacking",
                foe=All(Cards((MONSTER,), places=("monsters",), whose="you")),
            ),
        )
    ),
    optional=True,
    action=RedirectAttack(),
    punctuated=True,
)
