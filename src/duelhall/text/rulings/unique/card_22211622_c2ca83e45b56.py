# Supreme King Gate Infinity

from duelhall.effects.actions import Apply, Destroy, Sequence, SpecialSummon, Step
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, Each, Several, This
from duelhall.effects.statics import Negate, Prohibit, SetStat
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import OfKind, OfType, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Lead, Mention, Other
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),)),
    optional=True,
    targets=(Choose(Cards((Other(), Showing("face-up")), places=FIELD, whose="you")),),
    action=Sequence(
        Destroy(Several((Mention(), This()))),
        (
            Step(
                "and if you do",
                SpecialSummon(
                    Choose(
                        Cards(
                            (OfType(("Dragon",)), OfKind(("xyz", "pendulum")), MONSTER), places=("extra",), whose="you"
                        )
                    )
                ),
            ),
            Step("and if you do", Apply((SetStat(Mention(), ("atk", "def"), 0),))),
            Step("and", Apply((Negate(Mention()),))),
            Step(
                "also",
                Apply(
                    (
                        Prohibit(On("moved", card=Each(), tags=("material", "synchro")), cards=Mention()),
                        Prohibit(On("moved", card=Each(), tags=("material", "xyz")), cards=Mention()),
                    )
                ),
            ),
        ),
    ),
    punctuated=True,
)
