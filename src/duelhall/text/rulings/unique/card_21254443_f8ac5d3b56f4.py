# World Legacy Landmark

from duelhall.effects.actions import Apply, Banish, Sequence, SpecialSummon, Step
from duelhall.effects.patterns import ATTACKS
from duelhall.effects.selections import Choose
from duelhall.effects.statics import THIS_TURN, Prohibit
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Either, Fitting, InArchetype, Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Banish(
        Choose(
            Cards(
                (
                    InArchetype("World Legacy"),
                    MONSTER,
                    Either(
                        (
                            Fitting(Cards(places=("hand",), whose="you")),
                            Fitting(Cards((Showing("face-up"),), places=FIELD, whose="you")),
                        )
                    ),
                ),
                places=("hand", "monsters"),
                whose="you",
            )
        )
    ),
    targets=(Choose(Cards((MONSTER,), places=("grave",), whose="you"), count=2),),
    action=Sequence(
        SpecialSummon(Mention(plural=True)),
        (Step("and if you do", Apply((Prohibit(ATTACKS, cards=Mention(plural=True)),), until=THIS_TURN)),),
    ),
    punctuated=True,
)
