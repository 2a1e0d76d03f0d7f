# Different Dimension Capsule

from duelhall.effects.actions import Destroy, If, Sequence, Step, ToHand
from duelhall.effects.banishing import BanishedByThis
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction
from duelhall.effects.triggers import On
from duelhall.effects.turns import Tallied, Tally
from duelhall.text.phrases import Standing

READING = Standing(
    (
        Reaction(
            On("phase", player="you", tags=("standby",)),
            Sequence(
                Tally(),
                (
                    Step(
                        "also",
                        If(
                            Compare(Tallied(), "==", 2),
                            Sequence(Destroy(This()), (Step("and if you do", ToHand(BanishedByThis())),)),
                        ),
                    ),
                ),
            ),
        ),
    )
)
