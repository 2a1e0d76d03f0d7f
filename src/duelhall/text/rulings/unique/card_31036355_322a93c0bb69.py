# Creature Swap

from duelhall.effects.actions import Select, Sequence, Step, SwapControl
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Touched
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Sequence(
        SwapControl(
            Choose(Cards((MONSTER,), places=("monsters",), whose="you")),
            Choose(Cards((MONSTER,), places=("monsters",), whose="opponent"), chooser="opponent"),
        ),
        (Step("and if you do", Select(Touched())),),
    )
)
