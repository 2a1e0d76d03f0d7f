# Machina Fortress

from duelhall.effects.actions import Discard
from duelhall.effects.script import Procedure
from duelhall.effects.selections import ANY_NUMBER, Totalling
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

READING = Whole(
    (
        Procedure(
            "",
            places=("hand", "grave"),
            cost=Discard(
                Totalling(
                    Cards((OfType(("Machine",)), MONSTER), places=("hand",), whose="you"),
                    most=ANY_NUMBER,
                    comparison=">=",
                    total=8,
                )
            ),
        ),
    )
)
