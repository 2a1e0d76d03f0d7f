# Simorgh, Bird of Divinity
from duelhall.effects.actions import By, Damage
from duelhall.effects.amounts import Count, Excess, Times
from duelhall.effects.conditions import During
from duelhall.effects.selections import All
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    Lead(conditions=(During(("end",)),)),
    action=By("both", Damage(Excess(1000, Times(500, Count(All(Cards((), ("spells",), "you"))))), "you")),
    punctuated=True,
)
