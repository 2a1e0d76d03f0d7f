# Dark Bribe

from duelhall.effects.actions import Destroy, Draw, NegateActivation, Sequence, Step
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention

READING = Ability(
    lead=Lead(
        triggers=(On("activated", card=All(Cards((OfKind(("spell", "trap")),))), player="opponent", tags=("card",)),),
        when=True,
    ),
    action=Sequence(
        Draw(player="opponent"), (Step("also", NegateActivation()), Step("and if you do", Destroy(Mention())))
    ),
    punctuated=True,
)
