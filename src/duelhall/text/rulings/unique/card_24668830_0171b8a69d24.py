# Germ Infection

from duelhall.effects.actions import Apply, Equip
from duelhall.effects.script import Activated, Plan
from duelhall.effects.selections import Choose, Equipped, Targets, This
from duelhall.effects.statics import Boost, Until
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Non, OfType, Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

READING = Whole(
    (
        Activated(
            "",
            "card",
            (
                Plan(
                    Equip(This(), Targets()),
                    targets=(
                        Choose(Cards((Showing("face-up"), Non(OfType(("Machine",))), MONSTER), places=("monsters",))),
                    ),
                ),
            ),
        ),
        Activated(
            "",
            "trigger",
            (Plan(Apply((Boost(Equipped(), ("atk",), 300, loses=True),), until=Until("this card leaves"))),),
            places=("spells",),
            triggers=(On("phase", player="you", tags=("standby",)),),
            optional=False,
        ),
    )
)
