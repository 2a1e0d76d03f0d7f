# Cold Wave

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All
from duelhall.effects.statics import Prohibit, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability

READING = Ability(
    action=Apply(
        (
            Prohibit(On("activated", card=All(Cards((OfKind(("spell", "trap")),))), tags=("card",))),
            Prohibit(On("set", card=All(Cards((OfKind(("spell", "trap")),))))),
        ),
        until=Until("turn begins", whose="you", next=True),
    )
)
