# Prime Material Dragon

from duelhall.effects.actions import GainLP
from duelhall.effects.amounts import EventAmount
from duelhall.effects.statics import Replace
from duelhall.effects.triggers import On
from duelhall.text.phrases import EVENTS_PLAYER, Standing

READING = Standing((Replace(On("damage", tags=("by effect",)), GainLP(EventAmount(), player=EVENTS_PLAYER)),))
