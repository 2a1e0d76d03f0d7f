# Noble Knight Custennin

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.selections import All, This
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.summons import ExtraNormalSummon
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, InArchetype, Non
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(triggers=(On("summoned", card=This(), any_tag=("special",)),)),
    action=Sequence(
        Apply((ExtraNormalSummon(Cards((MONSTER,)), only_once=True),), until=THIS_TURN),
        (
            Step(
                "also",
                Apply(
                    (
                        Prohibit(
                            On(
                                "summoned",
                                card=All(Cards((MONSTER, Non(Fitting(Cards((InArchetype("Noble Knight"), MONSTER))))))),
                                player="you",
                                tags=("special",),
                                origins=("extra",),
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
