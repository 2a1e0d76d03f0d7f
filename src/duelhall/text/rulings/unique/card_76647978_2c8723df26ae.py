# Ultra Polymerization

from duelhall.effects.actions import Apply, AsTheyApply, Banish, If, Sequence, SpecialSummon, Step
from duelhall.effects.amounts import Count
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import Negate, SetStat
from duelhall.effects.summons import MadeOf, MaterialsInGrave, SummonedThrough
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among, OfKind, SummonedBy
from duelhall.text.phrases import Ability, Mention, ThisIn
from duelhall.text.rewriting import MONSTER

_USED = MadeOf(Mention(target=True))
READING = Ability(
    optional=True,
    cost=Banish(ThisIn(Cards(places=("grave",), whose="you"))),
    targets=(
        Choose(
            Cards(
                (OfKind(("fusion",)), MONSTER, SummonedBy(("fusion",)), SummonedThrough(Cards((Among(This()),)))),
                ("monsters",),
            )
        ),
    ),
    action=Sequence(
        AsTheyApply(
            (
                If(
                    MaterialsInGrave(Mention()),
                    Sequence(
                        SpecialSummon(Choose(Cards((Among(_USED),), ("grave",), "you"), Count(_USED))),
                        (Step("and if you do", Apply((SetStat(Mention(plural=True), ("atk", "def"), 0),))),),
                    ),
                ),
            )
        ),
        (Step("also", Apply((Negate(Mention(plural=True)),))),),
    ),
    punctuated=True,
)
