# D.D. Designator

from duelhall.effects.actions import Banish, If, Reveal, Sequence, Step
from duelhall.effects.conditions import Exists
from duelhall.effects.declaring import AsDeclared
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import THEY, Sequel

READING = Sequel(
    Sequence(
        Reveal(All(Cards(places=("hand",), whose="opponent")), look=True),
        (
            Step(
                "and",
                If(
                    Exists(Cards((AsDeclared(),), places=("hand",), whose=THEY)),
                    Banish(Choose(Cards((AsDeclared(),), places=("hand",), whose=THEY))),
                ),
            ),
        ),
    )
)
