# Spirit Reaper

from duelhall.effects.actions import Destroy
from duelhall.effects.selections import This
from duelhall.effects.statics import Reaction
from duelhall.effects.terms import FIELD, Cards
from duelhall.effects.traits import Showing
from duelhall.effects.triggers import On
from duelhall.text.phrases import Standing, ThisIn

READING = Standing(
    (Reaction(On("resolved", other=ThisIn(Cards((Showing("face-up"),), places=FIELD))), Destroy(This())),)
)
