# Skull Invitation

from duelhall.effects.actions import Damage, Select, Sequence, Step
from duelhall.effects.amounts import Times
from duelhall.effects.bindings import CountFor
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Touched

READING = Ability(
    lead=Lead(triggers=(On("moved", card=All(Cards()), destinations=("grave",)),)),
    action=Sequence(
        Select(Mention(plural=True, done="sent")),
        (Step("and if you do", Damage(Times(300, CountFor(Touched())), player="both")),),
    ),
)
