# Prohibition

from duelhall.effects.history import AlreadyThere
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Non
from duelhall.text.phrases import Amendment

READING = Amendment(Cards, (("traits", (Non(AlreadyThere()),)),))
