# Number 93: Utopia Kaiser

from duelhall.effects.actions import Apply, Detach, Sequence, SpecialSummon, Step
from duelhall.effects.amounts import Count
from duelhall.effects.group_rules import Unlike
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, MaterialsOf, This
from duelhall.effects.statics import Negate
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, WithStat
from duelhall.text.phrases import Ability, Lead, Touched
from duelhall.text.rewriting import MONSTER

_NUMBERS = Cards(
    (WithStat("rank", "<=", 9), InArchetype("Number"), MONSTER, WithStat("atk", "<=", 3000)), ("extra",), "you"
)
READING = Ability(
    Lead(limits=(Limit(),)),
    optional=True,
    action=Sequence(
        SpecialSummon(Choose(_NUMBERS, 1, Count(MaterialsOf(This()), (Unlike("name"),)), rules=(Unlike("rank"),))),
        (Step("and if you do", Apply((Negate(Touched()),))), Step("then", Detach(This()))),
    ),
    punctuated=True,
)
