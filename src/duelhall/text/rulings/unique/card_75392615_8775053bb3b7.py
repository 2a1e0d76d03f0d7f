# Mind Haxorz

from duelhall.effects.actions import Reveal
from duelhall.effects.selections import All, Several
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.text.phrases import THEY, Sequel

READING = Sequel(
    Reveal(
        Several(
            (
                All(Cards(places=("hand",), whose="opponent")),
                All(Cards((Showing("face-down"),), places=FIELD, whose=THEY)),
            )
        ),
        look=True,
    )
)
