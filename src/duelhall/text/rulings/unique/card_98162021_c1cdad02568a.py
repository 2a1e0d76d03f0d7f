# Shien's Daredevil

from duelhall.effects.conditions import Is
from duelhall.effects.selections import This
from duelhall.effects.statics import Boost
from duelhall.effects.terms import Cards
from duelhall.effects.traits import Holding
from duelhall.text.phrases import Mention, Standing

READING = Standing((Boost(This(), ("atk",), 300),), conditions=(Is(Mention(), Cards((Holding("Bushido"),))),))
