# Trickstar Fusion

from duelhall.effects.actions import Apply, Banish, Sequence, Step, ToHand
from duelhall.effects.selections import All, Choose
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Sharing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Mention, ThisIn, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=Banish(ThisIn(Cards(places=("grave",), whose="you"))),
    targets=(Choose(Cards((InArchetype("Trickstar"), MONSTER), places=("grave",), whose="you")),),
    action=Sequence(
        ToHand(Yours(Mention())),
        (
            Step(
                "and if you do",
                Apply(
                    (
                        Prohibit(
                            On(
                                "summoned",
                                card=All(Cards((MONSTER, Sharing("name", Mention())))),
                                player="you",
                                tags=("normal",),
                            )
                        ),
                        Prohibit(
                            On(
                                "set",
                                card=All(Cards((MONSTER, Sharing("name", Mention())))),
                                player="you",
                                tags=("normal",),
                            )
                        ),
                        Prohibit(
                            On(
                                "summoned",
                                card=All(Cards((MONSTER, Sharing("name", Mention())))),
                                player="you",
                                tags=("special",),
                            )
                        ),
                    ),
                    until=THIS_TURN,
                ),
            ),
        ),
    ),
    punctuated=True,
)
