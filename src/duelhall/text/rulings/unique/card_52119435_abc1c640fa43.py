# Geonator Transverser

from duelhall.effects.actions import SwapControl
from duelhall.effects.amounts import Count
from duelhall.effects.columns import Linked
from duelhall.effects.conditions import Compare
from duelhall.effects.selections import All, Choose, This
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead
from duelhall.text.rewriting import MONSTER

READING = Ability(
    Lead(conditions=(Compare(Count(All(Cards((MONSTER, Linked("pointed to", This())), ("monsters",)))), ">=", 2),)),
    optional=True,
    action=SwapControl(
        Choose(Cards((MONSTER, Linked("pointed to", This())), ("monsters",), "you")),
        Choose(Cards((MONSTER, Linked("pointed to", This())), ("monsters",), "opponent")),
    ),
    punctuated=True,
)
