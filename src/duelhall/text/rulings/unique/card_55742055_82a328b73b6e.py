# Noble Knights of the Round Table

from duelhall.effects.amounts import Count
from duelhall.effects.conditions import During
from duelhall.effects.group_rules import Unlike
from duelhall.effects.selections import All
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import InArchetype
from duelhall.text.phrases import Ability, Basis, Bullets, Lead

_KNIGHTS = Count(All(Cards((InArchetype("Noble Knight"),), ("grave", *FIELD), "you")), (Unlike("name"),))
READING = Ability(
    Lead(conditions=(During(("end",), "you"),)),
    optional=True,
    action=Bullets(on_activation=True, every="each", basis=Basis(number=_KNIGHTS)),
    punctuated=True,
)
