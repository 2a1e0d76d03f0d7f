# Dustflame Blast

from duelhall.effects.actions import Banish, Destroy
from duelhall.effects.amounts import Count
from duelhall.effects.selections import All, Choose
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Ability, Mention
from duelhall.text.rewriting import MONSTER

READING = Ability(
    cost=Banish(All(Cards((InArchetype("Laval"), MONSTER), places=("grave",), whose="you"))),
    action=Destroy(Choose(Cards(places=FIELD), most=Count(Mention(Cards((MONSTER,)), plural=True, done="banished")))),
    punctuated=True,
)
