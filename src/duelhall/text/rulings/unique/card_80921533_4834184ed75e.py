# Mausoleum of the Emperor

from duelhall.effects.actions import NormalSummon, PayLP
from duelhall.effects.selections import Choose
from duelhall.effects.summons import NeedsTributes
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=PayLP(2000),
    action=NormalSummon(
        Choose(Cards((MONSTER, NeedsTributes(2)), places=("hand",), whose="you")), or_set=True, tributes="none"
    ),
    punctuated=True,
)
