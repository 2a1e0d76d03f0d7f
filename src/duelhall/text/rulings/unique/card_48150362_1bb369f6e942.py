# Destiny HERO - Drawhand

from duelhall.effects.actions import Draw
from duelhall.effects.selections import All, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(On("summoned", card=This(), other=All(Cards((InArchetype("HERO"), MONSTER))), any_tag=("special",)),)
    ),
    optional=True,
    action=Draw(player="both"),
    punctuated=True,
)
