# Card of Demise

from duelhall.effects.actions import Apply, Draw, Sequence, Step
from duelhall.effects.amounts import Count, Excess
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Amend, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability

READING = Ability(
    action=Sequence(
        Draw(Excess(3, Count(All(Cards(places=("hand",), whose="you"))))),
        (
            Step(
                "also",
                Apply(
                    (
                        Replace(On("damage", player="opponent", tags=("by battle",)), Amend(0)),
                        Replace(On("damage", player="opponent", tags=("by effect",)), Amend(0)),
                    ),
                    until=THIS_TURN,
                ),
            ),
        ),
    )
)
