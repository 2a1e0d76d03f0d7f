# Roulette Barrel

from duelhall.effects.actions import Chance, Destroy, Sequence, Step
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import WithStat
from duelhall.text.phrases import Ability, Lead, ThatAmount
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    action=Sequence(
        Chance(6, times=2),
        (
            Step(
                "and",
                Destroy(
                    Choose(Cards((MONSTER, WithStat("level", "==", ThatAmount(sort="result"))), places=("monsters",)))
                ),
            ),
        ),
    ),
    punctuated=True,
)
