# Reaper on the Nightmare

from duelhall.effects.actions import Destroy
from duelhall.effects.selections import All, This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import Cards
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing

READING = Standing((Reaction(On("resolved", card=All(Cards()), other=This()), Destroy(This())),))
