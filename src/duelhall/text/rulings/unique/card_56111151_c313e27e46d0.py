# Kyoutou Waterfront

from duelhall.effects.actions import PlaceCounters
from duelhall.effects.amounts import Count
from duelhall.effects.selections import All, This
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Ability, Capped, Lead, Mention

READING = Ability(
    lead=Lead(triggers=(On("moved", card=All(Cards()), origins=FIELD, destinations=("grave",)),)),
    action=Capped(PlaceCounters(This(), "Kaiju", count=Count(Mention(Cards(), plural=True, done="sent"))), 5),
)
