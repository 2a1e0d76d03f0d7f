# Dogmatika Lawbringer

from duelhall.effects.actions import By, SendToGrave
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import THEY, Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("special",), origins=("hand",)),)),
    optional=True,
    action=By("both", SendToGrave(Choose(Cards((MONSTER,), places=("extra",), whose=THEY)))),
    punctuated=True,
)
