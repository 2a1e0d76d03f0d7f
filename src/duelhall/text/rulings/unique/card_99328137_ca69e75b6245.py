# Ice Knight

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.script import Limit
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.summons import ExtraNormalSummon
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Fitting, Non, OfAttribute
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    action=Sequence(
        Apply((ExtraNormalSummon(Cards((OfAttribute(("WATER",)), MONSTER)), only_once=True),), until=THIS_TURN),
        (
            Step(
                "also",
                Apply(
                    (
                        Prohibit(
                            On(
                                "summoned",
                                card=All(Cards((Non(Fitting(Cards((OfAttribute(("WATER",)), MONSTER)))),))),
                                player="you",
                                tags=("normal",),
                            )
                        ),
                        Prohibit(
                            On(
                                "summoned",
                                card=All(Cards((Non(Fitting(Cards((OfAttribute(("WATER",)), MONSTER)))),))),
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
