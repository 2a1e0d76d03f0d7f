# Chaos Emperor Dragon - Envoy of the End

from duelhall.effects.actions import Damage, PayLP, SendToGrave, Sequence, Step
from duelhall.effects.amounts import Count, Times
from duelhall.effects.script import Limit
from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Among, Either, Fitting
from duelhall.text.phrases import Ability, Lead, Mention, OnEachSide

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    cost=PayLP(1000),
    action=Sequence(
        SendToGrave(
            All(
                Cards(
                    (Either((Fitting(Cards((OnEachSide(),), places=("hand",))), Fitting(Cards(places=FIELD)))),),
                    places=("hand", "monsters", "spells"),
                )
            )
        ),
        (
            Step(
                "then",
                Damage(
                    Times(
                        300,
                        Count(
                            All(Cards((Among(Mention(plural=True, done="sent")),), places=("grave",), whose="opponent"))
                        ),
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
