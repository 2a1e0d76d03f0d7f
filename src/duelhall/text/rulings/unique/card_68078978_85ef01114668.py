# Fortune Fairy Chee

from duelhall.effects.actions import Draw
from duelhall.effects.selections import This
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("special",), origins=("hand",)),)),
    optional=True,
    action=Draw(player="both"),
    punctuated=True,
)
