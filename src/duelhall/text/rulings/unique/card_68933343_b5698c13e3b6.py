# Symphonic Warrior Basses

from duelhall.effects.actions import Apply
from duelhall.effects.amounts import Count
from duelhall.effects.selections import All
from duelhall.effects.statics import THIS_TURN, Boost
from duelhall.effects.terms import Cards
from duelhall.text.phrases import Mention, Sequel

READING = Sequel(Apply((Boost(Mention(), ("level",), Count(All(Cards((), ("hand",), "you")))),), THIS_TURN))
