# Springans Kitt

from duelhall.effects.actions import Sequence, Step, ToDeck, ToHand
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Yours

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("normal", "special")),)),
    optional=True,
    action=Sequence(
        ToHand(
            Yours(
                Choose(
                    Cards(
                        (
                            InArchetype("Branded"),
                            OfKind(("spell", "trap")),
                            Either(
                                (
                                    Fitting(Cards(places=("banished",))),
                                    Fitting(Cards(places=("deck", "grave"), whose="you")),
                                )
                            ),
                        ),
                        places=("banished", "deck", "grave"),
                        whose="you",
                    )
                )
            )
        ),
        (Step("then", ToDeck(Choose(Cards(places=("hand",), whose="you")), where="bottom")),),
    ),
    punctuated=True,
)
