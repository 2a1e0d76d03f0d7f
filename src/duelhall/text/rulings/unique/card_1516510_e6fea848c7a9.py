# Rune-Eyes Pendulum Dragon

from duelhall.effects.conditions import Is
from duelhall.effects.script import Continuous
from duelhall.effects.selections import This
from duelhall.effects.statics import Attacks
from duelhall.effects.summons import MadeWith
from duelhall.effects.terms import Cards, Trait
from duelhall.effects.traits import Named, Non, SummonedBy, WithStat
from duelhall.text.phrases import Whole


def _attacks(count: int, level: Trait) -> Continuous:
    other = Cards((Non(Named("Odd-Eyes Pendulum Dragon")), level))
    made = Is(This(), Cards((SummonedBy(("fusion",)), MadeWith(other))))
    return Continuous("", (Attacks(This(), count, on_monsters=True),), ("monsters",), made)


READING = Whole(
    (_attacks(2, WithStat("level", "<=", 4, original=True)), _attacks(3, WithStat("level", ">=", 5, original=True)))
)
