# Tyrant Dragon

from duelhall.effects.actions import Tribute
from duelhall.effects.selections import Choose
from duelhall.effects.summons import RevivalCost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfType
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

READING = Whole(
    (
        RevivalCost(
            "", ("grave",), Tribute(Choose(Cards((OfType(("Dragon",)), MONSTER), places=("monsters",), whose="you")))
        ),
    )
)
