# Diffusion Wave-Motion

from duelhall.effects.actions import Apply
from duelhall.effects.bindings import GIVEN
from duelhall.effects.selections import Each
from duelhall.effects.statics import THIS_TURN, Defeats, Negate, Prohibit
from duelhall.effects.triggers import On
from duelhall.text.phrases import Mention, Sequel

READING = Sequel(
    Apply(
        (
            Defeats(
                Mention(target=True),
                (Prohibit(On("activated", card=Each()), cards=GIVEN, in_grave=True), Negate(GIVEN, in_grave=True)),
            ),
        ),
        until=THIS_TURN,
    )
)
