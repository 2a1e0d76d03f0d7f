# Lightray Sorcerer

from duelhall.effects.amounts import Count
from duelhall.effects.conditions import Compare
from duelhall.effects.script import Procedure, SummonLimit
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import OfAttribute
from duelhall.text.phrases import Whole
from duelhall.text.rewriting import MONSTER

READING = Whole(
    (
        SummonLimit("", only_by=("procedure",)),
        Procedure(
            "",
            condition=Compare(
                Count(All(Cards((OfAttribute(("LIGHT",)), MONSTER), places=("banished",), whose="you"))), ">=", 3
            ),
        ),
    )
)
