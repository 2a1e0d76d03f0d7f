# Share the Pain

from duelhall.effects.actions import By, Tribute
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Tribute(Choose(Cards((MONSTER,), places=("monsters",), whose="you"))),
    action=By("opponent", Tribute(Choose(Cards((MONSTER,), places=("monsters",), whose="you")))),
    punctuated=True,
)
