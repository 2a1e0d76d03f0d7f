# The Shallow Grave

from duelhall.effects.actions import By, SpecialSummon
from duelhall.effects.selections import All, Choose, Targets
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Among
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    targets=(Choose(Cards((MONSTER,), places=("grave",), whose="you"), chooser="both"),),
    action=By(
        "both", SpecialSummon(All(Cards((MONSTER, Among(Targets())), places=("grave",), whose="you")), position="set")
    ),
    punctuated=True,
)
