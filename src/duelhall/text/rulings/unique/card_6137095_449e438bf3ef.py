# Malfunction

from duelhall.effects.actions import ChangePosition, NegateActivation, PayLP, Sequence, Step
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(triggers=(On("activated", card=All(Cards((OfKind(("trap",)),))), tags=("card",)),), when=True),
    optional=True,
    cost=PayLP(500),
    action=Sequence(NegateActivation(), (Step("and if you do", ChangePosition(Mention(), "set", as_before=True)),)),
)
