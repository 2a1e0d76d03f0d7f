# Blackwing Armor Master

from duelhall.effects.actions import Apply, RemoveCounters
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, SetStat
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Touched
from duelhall.text.rewriting import MONSTER

READING = Ability(
    optional=True,
    cost=RemoveCounters(All(Cards((MONSTER,), places=("monsters",), whose="opponent")), "Wedge", count=None),
    action=Apply((SetStat(Touched(), ("atk", "def"), 0),), until=THIS_TURN),
    punctuated=True,
)
