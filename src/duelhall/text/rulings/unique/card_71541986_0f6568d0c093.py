# Xyz Dimension Splash

from duelhall.effects.actions import Apply, Sequence, Step
from duelhall.effects.patterns import DECLARES_AN_ATTACK
from duelhall.effects.selections import Each
from duelhall.effects.statics import Negate, Prohibit
from duelhall.effects.triggers import On
from duelhall.text.phrases import Mention, Sequel

READING = Sequel(
    Sequence(
        Apply((Negate(Mention(plural=True)),)),
        (
            Step(
                "also",
                Apply(
                    (
                        Prohibit(DECLARES_AN_ATTACK, cards=Mention(plural=True)),
                        Prohibit(On("moved", card=Each(), tags=("tributed",)), cards=Mention(plural=True)),
                    )
                ),
            ),
        ),
    )
)
