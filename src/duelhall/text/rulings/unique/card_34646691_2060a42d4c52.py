# Stumbling

from duelhall.effects.actions import ChangePosition
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On("summoned", card=All(Cards((MONSTER,))), any_tag=("normal",)),
            On("summoned", card=All(Cards((MONSTER,))), any_tag=("flip",)),
            On("summoned", card=All(Cards((MONSTER,))), any_tag=("special",)),
        )
    ),
    action=ChangePosition(Mention(), "defense"),
)
