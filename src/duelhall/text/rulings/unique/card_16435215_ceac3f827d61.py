# Dragged Down into the Grave

from duelhall.effects.actions import By, Discard, Draw, Reveal, Select, Sequence, Step
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import THEY, Ability, Touched

READING = Ability(
    action=Sequence(
        By("both", Reveal(All(Cards(places=("hand",), whose=THEY)))),
        (
            Step("and", By("both", Select(Choose(Cards(places=("hand",), whose="opponent"))))),
            Step("then", Discard(Touched())),
            Step("then", Draw(player="both")),
        ),
    )
)
