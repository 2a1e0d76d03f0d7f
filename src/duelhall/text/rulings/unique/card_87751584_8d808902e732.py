# Gatling Dragon

from duelhall.effects.actions import Chance, Destroy, Sequence, Step
from duelhall.effects.amounts import Count, Excess
from duelhall.effects.script import Limit
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead, ThatAmount
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    action=Sequence(
        Chance(2, times=3),
        (
            Step(
                "and",
                Destroy(
                    Choose(
                        Cards((MONSTER,), places=("monsters",)),
                        count=Excess(
                            ThatAmount(sort="result"),
                            Excess(ThatAmount(sort="result"), Count(All(Cards((MONSTER,), places=("monsters",))))),
                        ),
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
