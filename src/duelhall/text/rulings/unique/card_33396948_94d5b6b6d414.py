# Exodia the Forbidden One
from duelhall.effects.actions import Win
from duelhall.effects.conditions import And, Exists
from duelhall.effects.script import Continuous
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Named
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole

_LIMBS = ("Right Leg", "Left Leg", "Right Arm", "Left Arm")
_WHOLE = And(tuple(Exists(Cards((Named(f"{limb} of the Forbidden One"),), ("hand",), "you")) for limb in _LIMBS))
READING = Whole(
    (
        Continuous(
            "",
            tuple(
                Reaction(on, Win())
                for on in (On("moved", destinations=("hand",)), On("drew"), On("phase", tags=("draw",)))
            ),
            ("hand",),
            _WHOLE,
        ),
    )
)
