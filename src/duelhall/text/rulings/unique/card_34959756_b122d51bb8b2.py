# Living Fossil

from duelhall.effects.actions import Apply, Equip, Sequence, SpecialSummon, Step
from duelhall.effects.patterns import LEAVES_THE_FIELD
from duelhall.effects.selections import Choose, This
from duelhall.effects.statics import Amend, Replace
from duelhall.effects.terms import Cards
from duelhall.effects.traits import WithStat
from duelhall.text.phrases import Ability, Lead, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(on_activation=True),
    targets=(Choose(Cards((WithStat("level", "<=", 4), MONSTER), places=("grave",), whose="you")),),
    action=Sequence(
        SpecialSummon(Mention()),
        (
            Step("and", Equip(This(), Mention())),
            Step("and if you do", Apply((Replace(LEAVES_THE_FIELD, Amend(destination="banished"), cards=Mention()),))),
        ),
    ),
    punctuated=True,
)
