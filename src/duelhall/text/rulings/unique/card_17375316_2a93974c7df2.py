# Confiscation

from duelhall.effects.actions import Discard, Reveal, Select, Sequence, Step
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.text.phrases import Mention, Sequel
from duelhall.text.rewriting import ANYWHERE

READING = Sequel(
    Sequence(
        Reveal(All(Cards(places=("hand",), whose="opponent")), look=True),
        (
            Step("and", Select(Choose(Cards((Among(Mention()),), places=ANYWHERE)))),
            Step("and", Discard(Mention(Cards()))),
        ),
    )
)
