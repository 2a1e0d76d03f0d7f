# Cynet Storm

# It has not left the Extra Deck.
from duelhall.effects.actions import Reveal
from duelhall.text.phrases import Amendment

READING = Amendment(Reveal)
