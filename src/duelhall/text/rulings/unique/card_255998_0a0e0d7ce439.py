# Rapid Warrior

from duelhall.effects.conditions import During, Is
from duelhall.effects.selections import This
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(conditions=(During(("main1",), whose="you"), Is(This(), Cards(places=("monsters",))))), optional=True
)
