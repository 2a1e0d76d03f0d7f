# Umbral Horror Ghoul

from duelhall.effects.actions import Apply, Sequence, SpecialSummon, Step
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import SetStat
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, WithStat
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    action=Sequence(
        Apply((SetStat(This(), ("atk",), 0),)),
        (
            Step(
                "and if you do",
                SpecialSummon(
                    Choose(
                        Cards(
                            (InArchetype("Umbral Horror"), MONSTER, WithStat("atk", "==", 0)),
                            places=("hand",),
                            whose="you",
                        )
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
