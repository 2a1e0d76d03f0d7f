# Splash Capture

from duelhall.effects.actions import Banish, TakeControl
from duelhall.effects.selections import All, Choose, EventCard, Targets
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfType, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(triggers=(On("summoned", All(Cards((MONSTER,))), player="opponent", any_tag=("xyz",)),), when=True),
    cost=Banish(Choose(Cards((OfType(("Fish",)), MONSTER), ("grave",), "you"), 2)),
    targets=(Choose(Cards((Among(EventCard()), Showing("face-up")), ("monsters",), "opponent")),),
    action=TakeControl(Targets()),
    punctuated=True,
)
