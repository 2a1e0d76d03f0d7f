# Phantom Knights' Wing

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.patterns import IS_DESTROYED_BY_BATTLE, IS_DESTROYED_BY_EFFECT
from duelhall.effects.selections import Choose
from duelhall.effects.statics import THIS_TURN, Boost, Prohibit
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((Showing("face-up"), MONSTER), places=("monsters",))),),
    action=Sequence(
        Apply((Boost(Mention(), ("atk",), 500),)),
        (
            Step(
                "also",
                Apply(
                    (
                        Prohibit(IS_DESTROYED_BY_BATTLE, cards=Mention(target=True), times=1),
                        Prohibit(IS_DESTROYED_BY_EFFECT, cards=Mention(target=True), times=1),
                    ),
                    until=THIS_TURN,
                ),
            ),
        ),
    ),
    punctuated=True,
)
