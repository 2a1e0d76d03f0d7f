# Kyoutou Waterfront

from duelhall.effects.actions import ToHand
from duelhall.effects.amounts import CountersOn
from duelhall.effects.conditions import Compare
from duelhall.effects.script import Limit
from duelhall.effects.selections import Choose, This
from duelhall.effects.terms import Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Ability, Lead, Yours
from duelhall.text.rewriting import MONSTER

READING = Ability(
    lead=Lead(limits=(Limit(),), conditions=(Compare(CountersOn("Kaiju", This()), ">=", 3),)),
    optional=True,
    action=ToHand(Yours(Choose(Cards((InArchetype("Kaiju"), MONSTER), places=("deck",), whose="you")))),
    punctuated=True,
)
