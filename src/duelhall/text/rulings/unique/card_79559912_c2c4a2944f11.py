# D/D/D Wave High King Caesar

from duelhall.effects.actions import Apply, Destroy, Detach, May, NegateActivation, Sequence, Step
from duelhall.effects.chains import Would
from duelhall.effects.selections import All, Choose, Several, This
from duelhall.effects.statics import THIS_TURN, Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, OfKind
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Other
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(
        triggers=(
            On("activated", card=All(Cards((OfKind(("spell", "trap")), Would("special summon")))), tags=("card",)),
            On("activated", card=All(Cards((MONSTER, Would("special summon"))))),
        ),
        when=True,
        quick=True,
    ),
    optional=True,
    cost=Detach(This()),
    action=Sequence(
        NegateActivation(),
        (
            Step("and if you do", Destroy(Mention(Cards()))),
            Step(
                "then",
                May(
                    Apply(
                        (
                            Boost(
                                Several(
                                    (
                                        Choose(
                                            Cards(
                                                (Other(), InArchetype("D/D"), MONSTER),
                                                places=("monsters",),
                                                whose="you",
                                            )
                                        ),
                                        This(),
                                    )
                                ),
                                ("atk",),
                                1800,
                            ),
                        ),
                        until=THIS_TURN,
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
