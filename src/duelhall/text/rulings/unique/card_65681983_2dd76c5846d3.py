# Crossout Designator

from duelhall.effects.actions import Apply, Banish, NegateEffect, Sequence, Step
from duelhall.effects.bindings import Bound
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.declaring import AsDeclared, Declare
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import THIS_TURN, Negate
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Sharing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability

READING = Ability(
    cost=Declare("card name"),
    action=Sequence(
        Banish(Choose(Cards((AsDeclared(),), places=("deck",), whose="you")), binding="banished"),
        (
            Step(
                "and if you do",
                Apply(
                    (
                        BeforeResolving(
                            On("activated", card=All(Cards((Sharing("name", Bound("banished")),)))), NegateEffect()
                        ),
                        Negate(All(Cards((Sharing("name", Bound("banished")),), places=FIELD)), ongoing=True),
                    ),
                    until=THIS_TURN,
                ),
            ),
        ),
    ),
    punctuated=True,
)
