# Reaper on the Nightmare

from duelhall.effects.actions import By, Discard
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import THEY, Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("damage", card=This(), player="opponent", tags=("by battle", "direct")),)),
    action=By("opponent", Discard(Choose(Cards(places=("hand",), whose=THEY), random=True))),
)
