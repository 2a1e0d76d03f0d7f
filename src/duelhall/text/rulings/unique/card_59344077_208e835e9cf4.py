# Magic Drain

from duelhall.effects.actions import Destroy, Discard, NegateActivation, Sequence, Step, Unless
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(
        triggers=(On("activated", card=All(Cards((OfKind(("spell",)),))), player="opponent", tags=("card",)),),
        when=True,
    ),
    action=Unless(
        "that player",
        Discard(Choose(Cards((OfKind(("spell",)),), places=("hand",), whose="you"))),
        Sequence(NegateActivation(), (Step("and if you do", Destroy(Mention())),)),
    ),
    punctuated=True,
)
