# Harpie's Pet Baby Dragon

from duelhall.effects.amounts import Count
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype, Named, Non
from duelhall.text.phrases import Granting
from duelhall.text.rewriting import MONSTER
from duelhall.text.rulings.unique import OWN_NAME

READING = Granting(
    by_number=Count(
        All(Cards((InArchetype("Harpie"), MONSTER, Non(Named(OWN_NAME))), places=("monsters",), whose="you"))
    )
)
