# Called by the Grave

from duelhall.effects.actions import Apply, Banish, NegateEffect, Sequence, Step
from duelhall.effects.bindings import Bound
from duelhall.effects.chains import BeforeResolving
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import Negate, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Sharing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((MONSTER,), places=("grave",), whose="opponent")),),
    action=Sequence(
        Banish(Mention(), binding="banished"),
        (
            Step(
                "and if you do",
                Apply(
                    (
                        BeforeResolving(
                            On("activated", card=All(Cards((MONSTER, Sharing("name", Bound("banished")))))),
                            NegateEffect(),
                        ),
                        Negate(
                            All(Cards((MONSTER, Sharing("name", Bound("banished"))), places=("monsters",))),
                            ongoing=True,
                        ),
                    ),
                    until=Until("turn", next=True),
                ),
            ),
        ),
    ),
    punctuated=True,
)
