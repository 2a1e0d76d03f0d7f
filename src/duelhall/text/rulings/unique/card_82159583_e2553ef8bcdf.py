# Clown Crew Biancaviso

from duelhall.effects.actions import Draw
from duelhall.effects.amounts import Count
from duelhall.effects.selections import This
from duelhall.effects.summons import MadeOf
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability
from duelhall.text.rewriting import MONSTER

READING = Ability(action=Draw(Count(MadeOf(This(), cards=Cards((MONSTER,))))))
