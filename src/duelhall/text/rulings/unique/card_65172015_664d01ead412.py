# A-to-Z-Dragon Buster Cannon

from duelhall.effects.actions import Banish
from duelhall.effects.script import Procedure, SummonLimit
from duelhall.effects.selections import Choose, Several
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Named, Originally
from duelhall.text.phrases import Whole

READING = Whole(
    (
        SummonLimit("", only_by=("procedure",)),
        Procedure(
            "",
            ("extra",),
            cost=Banish(
                Several(
                    (
                        Choose(Cards((Originally(Named("ABC-Dragon Buster")),), FIELD, "you")),
                        Choose(Cards((Originally(Named("XYZ-Dragon Cannon")),), FIELD, "you")),
                    )
                )
            ),
        ),
    )
)
