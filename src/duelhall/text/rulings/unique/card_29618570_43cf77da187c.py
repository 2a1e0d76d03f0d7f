# Gray Wing

from duelhall.effects.actions import Discard
from duelhall.effects.conditions import During
from duelhall.effects.selections import Choose
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Ability, Lead

READING = Ability(
    lead=Lead(conditions=(During(("main1",), whose="you"),)),
    optional=True,
    cost=Discard(Choose(Cards(places=("hand",), whose="you"))),
)
