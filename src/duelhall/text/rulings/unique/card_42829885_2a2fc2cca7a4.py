# The Forceful Sentry

from duelhall.effects.actions import ToDeck
from duelhall.text.phrases import Amendment

READING = Amendment(ToDeck)
