# D. Tribe

from duelhall.effects.actions import Apply
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Become
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(
    action=Apply(
        (Become(All(Cards((MONSTER,), places=("monsters",), whose="you")), monster_type="Dragon"),), until=THIS_TURN
    )
)
