# Drop Off

from duelhall.effects.actions import By, Discard
from duelhall.effects.selections import Choose, EventCard
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(triggers=(On("drew", player="opponent", no_tag=("by effect",)),), when=True),
    action=By("opponent", Discard(Choose(Cards((Among(EventCard()),), places=("hand",), whose="you")))),
    punctuated=True,
)
